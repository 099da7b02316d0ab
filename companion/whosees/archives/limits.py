"""What WhoSees refuses to read. Each limit is well above what real exports have."""

from whosees.model.errors import BadInput

FILES = 500_000
ZIP_DEPTH = 3
"""The zip itself is the first."""
EXPANDED_BYTES = 4_000_000_000
"""Of all that must be unpacked: data files, inner zips, a tar. Pictures and videos are not."""
WHOLE_FILE_BYTES = 500_000_000
"""Of one CSV, HTML or CAR file, which is held in memory."""
EXPANSION = 500
"""How many times its packed size a file of over `SMALL_BYTES` may be."""
SMALL_BYTES = 20_000_000
RECORD_CHARACTERS = 4_000_000
RECORDS = 2_000_000
PROFILE_FIELDS = 500
DAMAGED_IN_A_FILE = 10_000


def refuse_over(amount: int, limit: int, what: str) -> None:
    if amount > limit:
        raise BadInput(f"This export has too many {what}. WhoSees reads up to {limit:,}.")
