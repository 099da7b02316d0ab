"""Reddit's CSV files."""

import re
from collections.abc import Callable, Sequence

from whosees.archives.archive import ONLY_ME, Damaged, export_id
from whosees.archives.layout import Part, SiteReader
from whosees.archives.tables import Row, header, table_part
from whosees.model.records import PUBLIC

_GONE = ("[deleted]", "[removed]", "[deleted by user]")
_POST_ID = re.compile(r"/comments/(\w+)(?:/[^/]*/(\w+))?")


class Reddit(SiteReader):
    """The export does not say which communities are private, so every post counts as public."""

    site, label = "reddit", "Reddit"

    def parts(self) -> Sequence[Part]:
        def part(names: str, read: Callable[[Row], None], *columns: str, telling: bool = True) -> Part:
            return table_part(self.archive, names, read, columns, header(*columns) if telling else None)

        return (
            part("statistics", self._statistic, "statistic", "value"),
            part("posts", self._post, "permalink", "date", "subreddit", "title"),
            part("comments", self._comment, "permalink", "date", "subreddit", "body"),
            part("friends", self._friend, "username", telling=False),
            part("subscribed_subreddits", self._community, "subreddit", telling=False),
        )

    def _statistic(self, row: Row) -> None:
        if row["statistic"] == "account name":
            name = row["value"]
            self.archive.identify(handle=f"u/{name}", url=f"https://www.reddit.com/user/{name}")
        elif row["statistic"] == "email address":
            self.archive.add_field("email", "Email", row["value"], ONLY_ME)

    def _post(self, row: Row) -> None:
        self._add(row, "post", "t3", row["title"], row["body"])

    def _comment(self, row: Row) -> None:
        self._add(row, "comment", "t1", row["body"])

    def _add(self, row: Row, kind: str, prefix: str, *texts: str) -> None:
        time = row.date("date")
        if any(texts) and all(text in _GONE for text in texts if text):
            return
        # A spreadsheet turns an id such as 12e45 into a number, but leaves the link alone.
        link = _POST_ID.search(row["permalink"])
        id = (link and link[1 if kind == "post" else 2]) or row["id"]
        if not id:
            raise Damaged("it has no id or link")
        address = row["permalink"]
        self.archive.add_post(
            id=f"{prefix}_{id}",
            kind=kind,
            created_at=time,
            url=f"https://www.reddit.com{address}" if address.startswith("/") else address,
            text="\n\n".join(text for text in texts if text not in _GONE),
            audience=PUBLIC,
            links=[row["url"]] if row["url"] != address else [],
        )

    def _friend(self, row: Row) -> None:
        if name := row["username"]:
            self.archive.add_person(export_id(f"u/{name}"), name, handle=f"u/{name}", followed_by_me=True)

    def _community(self, row: Row) -> None:
        """Only Reddit can see which communities someone has joined."""
        if name := row["subreddit"]:
            self.archive.add_like(f"r/{name}", f"https://www.reddit.com/r/{name}", "group", ONLY_ME)
