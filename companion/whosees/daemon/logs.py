"""The companion's log. It says where something failed, and never with what."""

import logging
import traceback
from logging.handlers import RotatingFileHandler
from pathlib import Path

FILE_NAME = "companion.log"
FILE_BYTES = 500_000
OLD_FILES = 2

log = logging.getLogger("whosees")


class Discreet(logging.Formatter):
    """An error's message, and whatever a library logs, can quote a post. Neither is written."""

    def format(self, record: logging.LogRecord) -> str:
        words = record.getMessage() if record.name == log.name else f"{record.name} line {record.lineno}"
        line = f"{self.formatTime(record)} {record.levelname} {words}"
        if not record.exc_info or not record.exc_info[0]:
            return line
        kind, _, trace = record.exc_info
        return f"{line} failed with {kind.__name__}\n{''.join(traceback.format_tb(trace))}"


def keep_log(home: Path) -> None:
    file = RotatingFileHandler(home / FILE_NAME, maxBytes=FILE_BYTES, backupCount=OLD_FILES, encoding="utf-8")
    terminal = logging.StreamHandler()
    terminal.setLevel(logging.WARNING)
    for handler in (file, terminal):
        handler.setFormatter(Discreet())
    logging.basicConfig(handlers=[file, terminal], force=True)
    logging.captureWarnings(True)
    # Otherwise a full disk makes logging print the record, and the error behind it, in full.
    logging.raiseExceptions = False
    log.setLevel(logging.INFO)
