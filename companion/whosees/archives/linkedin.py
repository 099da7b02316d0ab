"""LinkedIn's CSV files."""

from collections import Counter
from collections.abc import Callable, Sequence
from urllib.parse import unquote

from whosees.archives.archive import ONLY_ME, Damaged, export_id, web_address
from whosees.archives.layout import Part, SiteReader
from whosees.archives.tables import Row, header, table_part
from whosees.model.records import PUBLIC, UNKNOWN, Audience

# The export says MEMBER_NETWORK of public posts too, so that is not on this list.
_VISIBILITY = {"PUBLIC": PUBLIC, "ANYONE": PUBLIC} | dict.fromkeys(
    ("CONNECTIONS", "CONNECTIONS_ONLY"), Audience(scope="friends")
)


class LinkedIn(SiteReader):
    site, label = "linkedin", "LinkedIn"

    def __init__(self) -> None:
        super().__init__()
        self._namesakes: Counter[str] = Counter()

    def parts(self) -> Sequence[Part]:
        def part(names: str, read: Callable[[Row], None], *columns: str, **options: bool) -> Part:
            return table_part(self.archive, names, read, columns, header(*columns), **options)

        return (
            part("profile", self._profile, "first name", "last name", "headline"),
            part("positions", self._position, "company name", "title", "started on"),
            part("education", self._school, "school name", needs_name=True),
            part("email addresses", self._email, "email address", "primary", needs_name=True),
            part("phonenumbers", self._phone, "number", "type", needs_name=True),
            part("connections", self._connection, "first name", "last name", "connected on"),
            part("shares", self._share, "date", "share link", "share commentary"),
            part("comments", self._comment, "date", "link", "message", backslashes=True),
            part("company follows", self._company, "organization", "followed on"),
        )

    def _profile(self, row: Row) -> None:
        add = self.archive.add_field
        self.archive.identify(name=_name(row))
        add("bio", "Headline", row["headline"], PUBLIC)
        add("bio", "About", row["summary"], PUBLIC)
        add("home", "Location", row["geo location"], PUBLIC)
        add("address", "Address", row["address"])
        add("birthday", "Birthday", row["birth date"])

    def _position(self, row: Row) -> None:
        role = " at ".join(filter(None, (row["title"], row["company name"])))
        self.archive.add_field(
            "work", "Experience", f"Formerly {role}" if row["finished on"] else role, PUBLIC
        )

    def _school(self, row: Row) -> None:
        course = " at ".join(filter(None, (row["degree name"], row["school name"])))
        self.archive.add_field("education", "Education", course, PUBLIC)

    def _email(self, row: Row) -> None:
        """Connections can be shown the primary address, and no other."""
        is_primary = row["primary"].lower() in ("yes", "true")
        self.archive.add_field("email", "Email", row["email address"], UNKNOWN if is_primary else ONLY_ME)

    def _phone(self, row: Row) -> None:
        self.archive.add_field("phone", "Phone", row["number"])

    def _connection(self, row: Row) -> None:
        name, address = _name(row), web_address(row["url"])
        if not (name or address):
            # Someone who has hidden their profile leaves a row with only a date.
            return
        if not row["connected on"]:
            raise Damaged("it has no date")
        key = address or f"{name} {row['company']}"
        self._namesakes[key] += 1
        self.archive.add_person(
            export_id(address or f"{key} {self._namesakes[key]}"),
            name,
            url=address,
            follows_me=True,
            followed_by_me=True,
            bio=row["position"] or None,
            fields={"work": (row["company"],)} if row["company"] else None,
        )

    def _share(self, row: Row) -> None:
        self.archive.add_post(
            id=unquote(row["share link"]).partition("urn:li:")[2].strip("/") or None,
            created_at=row.date("date"),
            url=row["share link"],
            # Each line of a post is wrapped in quotation marks of its own.
            text=row["share commentary"].replace('"\n"', "\n"),
            pictures=int(bool(row["media url"])),
            audience=_VISIBILITY.get(row["visibility"].upper(), UNKNOWN),
            links=[row["shared url"]],
        )

    def _comment(self, row: Row) -> None:
        self.archive.add_post(
            kind="comment", created_at=row.date("date"), url=row["link"], text=row["message"]
        )

    def _company(self, row: Row) -> None:
        self.archive.add_like(row["organization"], category="company")


def _name(row: Row) -> str:
    return f"{row['first name']} {row['last name']}".strip()
