"""What the companion holds, read from its export, with people under Facebook's ids."""

import json


class Stored:
    def __init__(self, browser):
        self._browser = browser

    def accounts(self):
        document = json.loads(self._browser.call("export")["document"])
        return {account["site_id"]: Account(account) for account in document["accounts"]}

    def once(self, id, condition):
        """The account, as soon as it meets the condition."""

        def ready():
            account = self.accounts().get(id)
            return account if account and condition(account) else None

        return self._browser.until(ready)


class Account:
    def __init__(self, exported):
        self._site_ids = {
            str(row["target"]): row["alias"] for row in exported["aliases"] if row["kind"] == "person"
        }
        self.profile = exported["record"]
        self.people = {row["record"]["id"]: row["record"] for row in exported["people"] if row["record"]}
        self.edges = {frozenset(self.on_site(edge.values())) for edge in exported["edges"]}
        items = [item for item in exported["items"] if item["record"]]
        self.posts = {item["record"]["id"]: item["record"] for item in items if item["kind"] == "post"}
        self.fields = [item["record"] for item in items if item["kind"] == "field"]
        lists = [note["record"] for note in exported["notes"] if note["kind"] == "list"]
        self.lists = {one["name"]: one["members"] and sorted(self.on_site(one["members"])) for one in lists}

    def on_site(self, ids):
        return [self._site_ids[str(id)] for id in ids]

    def audience(self, post):
        audience = self.posts[post].get("audience", {"scope": "unknown"})
        return {key: value if key == "scope" else self.on_site(value) for key, value in audience.items()}
