"""Small exports in each site's layout, for an invented person."""

import hashlib
import io
import json
import zipfile

import cbor2
from PIL import ExifTags, Image

from whosees.archives.files import on_disk
from whosees.archives.reading import read_export

NOON = 1_714_564_800
"""1 May 2024, 12:00 UTC."""
PHONE = "Ring me on +44 20 7946 0958"
LEEDS, YORK, LISBON = (53.80, -1.55), (53.96, -1.08), (38.72, -9.14)
POSTS = "your_facebook_activity/posts/your_posts__check_ins__photos_and_videos_1"
EVERYONE = "https://www.w3.org/ns/activitystreams#Public"
ACTOR = "https://social.example/users/alma"
DID = "did:plc:almaalmaalmaalmaalmaalma"


def zipped(files, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def write_zip(folder, files, name="export.zip"):
    return write(folder, {name: zipped(files)}) / name


def read(*paths):
    return read_export(on_disk(paths))


def texts(archive):
    return [post.text for post in archive.posts]


def fields(archive):
    return {(field.kind, field.text, field.audience.scope) for field in archive.fields}


def meta(value):
    """As Meta writes JSON: each byte of UTF-8 escaped on its own."""
    mangled = json.dumps(value, indent=2, ensure_ascii=False).encode().decode("latin-1")
    return "".join(letter if letter.isascii() else f"\\u{ord(letter):04x}" for letter in mangled)


def jpeg(place, taken="2024:05:04 19:30:00"):
    exif = Image.Exif()
    latitude, longitude = place
    exif[ExifTags.IFD.GPSInfo] = {
        1: "NS"[latitude < 0],
        2: (float(int(abs(latitude))), abs(latitude) % 1 * 60, 0.0),
        3: "EW"[longitude < 0],
        4: (float(int(abs(longitude))), abs(longitude) % 1 * 60, 0.0),
    }
    exif[ExifTags.Base.DateTime] = taken
    picture = io.BytesIO()
    Image.new("RGB", (4, 4)).save(picture, "JPEG", exif=exif)
    return picture.getvalue()


def facebook_post(text, time=NOON, *attached, **rest):
    return {
        "timestamp": time,
        "attachments": [{"data": list(attached)}],
        "data": [{"post": text}, {}],
        **rest,
    }


def facebook_photo(name, place, time):
    exif = {"latitude": place[0], "longitude": place[1], "taken_timestamp": time}
    return {"uri": f"posts/media/{name}.jpg", "media_metadata": {"photo_metadata": {"exif_data": [exif]}}}


def facebook(posts=None):
    profile = {
        "name": {"full_name": "Alma Ré"},
        "username": "alma.re",
        "profile_uri": "https://www.facebook.com/alma.re",
        "birthday": {"year": 1990, "month": 3, "day": 7},
        "current_city": {"name": "Leeds"},
        "work_experiences": [{"title": "Nurse", "employer": "City Clinic"}],
    }
    friends = [{"name": name, "timestamp": NOON} for name in ("Sam Lee", "Sam Lee", "Zoë Park")]
    members = [{"dict": [{"label": "Name", "value": name}], "title": ""} for name in ("Zoë Park", "Sam Lee")]
    family = {"label_values": [{"label": "Name", "value": "Family"}, {"dict": members, "title": "Members"}]}
    comment = {"timestamp": NOON - 60, "data": [{"comment": {"comment": "Well done", "author": "Alma Ré"}}]}
    posts = posts or [
        facebook_post("Café day 🦊", NOON, {"place": {"name": "Corn Exchange"}}, tags=[{"name": "Zoë Park"}]),
        facebook_post(PHONE, NOON - 86_400),
    ]
    return {
        f"{POSTS}.json": meta(posts),
        "your_facebook_activity/comments_and_reactions/comments.json": meta({"comments_v2": [comment]}),
        "your_facebook_activity/pages/pages_you've_liked.json": meta(
            {"page_likes_v2": [{"name": "Bell Ringers"}]}
        ),
        "connections/friends/your_friends.json": meta({"friends_v2": friends}),
        "connections/friends/your_post_audiences.json": meta([family]),
        "personal_information/profile_information/profile_information.json": meta({"profile_v2": profile}),
    }


def page_record(heading, body, date):
    footer = f'<a href="https://www.facebook.com/dyi/l/?l=1"><div class="_a72d">{date}</div></a>'
    return (
        f'<section class="_a6-g"><h2 class="_2ph_ _a6-h">{heading}</h2><div class="_2ph_ _a6-p"><div>{body}'
        f'</div></div><footer class="_3-94 _a6-o">{footer}</footer></section>'
    )


def page_post(text, date):
    return page_record(
        "Alma posted.", f'<div class="_2pin"><div>{text}</div><div>Updated {date}</div></div>', date
    )


def page(*records):
    return f"<html><style>._a6-g{{margin:0}}</style><body><main>{''.join(records)}</main></body></html>"


def facebook_pages():
    """The same account, on a clock two hours ahead."""
    rows = {"Name": "Alma Ré", "Username": "alma.re", "Current city": "Leeds"}
    table = "".join(
        f'<tr><td class="_a6_q">{key}</td><td class="_a6_r">{cell}</td></tr>' for key, cell in rows.items()
    )
    day = "May 01, 2024 2:00:00 pm"
    return {
        "start_here.html": '<time datetime="2024-06-01T10:00Z">June 1, 2024 at 12:00 PM UTC+02:00</time>',
        f"{POSTS}.html": page(page_post("Café day 🦊", day), page_post(PHONE, "Apr 30, 2024 2:00:00 pm")),
        "your_facebook_activity/comments_and_reactions/comments.html": page(
            page_post("Well done", "May 01, 2024 1:59:00 pm")
        ),
        "connections/friends/your_friends.html": page(
            *(page_record(name, "", day) for name in ("Sam Lee", "Sam Lee", "Zoë Park"))
        ),
        "personal_information/profile_information/profile_information.html": page(f"<table>{table}</table>"),
    }


def instagram():
    def people(*handles):
        return [
            {"title": "", "string_list_data": [{"value": handle, "timestamp": NOON}]} for handle in handles
        ]

    about = {"Username": "alma", "Name": "Alma Ré", "Private Account": "True", "Email": "alma@example.com"}
    comment = {"string_map_data": {"Comment": {"value": "Lovely"}, "Time": {"timestamp": NOON - 120}}}
    posts = [
        {"media": [{"uri": "media/posts/1.jpg", "creation_timestamp": NOON, "title": "Café day 🦊"}]},
        {"media": [{"uri": "2.jpg", "title": ""}] * 2, "title": PHONE, "creation_timestamp": NOON - 60},
    ]
    lists = "connections/followers_and_following"
    return {
        "personal_information/personal_information/personal_information.json": meta(
            {"profile_user": [{"string_map_data": {key: {"value": value} for key, value in about.items()}}]}
        ),
        "your_instagram_activity/media/posts_1.json": meta(posts),
        "your_instagram_activity/comments/post_comments_1.json": meta([comment]),
        f"{lists}/followers_1.json": meta(people("sam", "zoe")),
        f"{lists}/following.json": meta({"relationships_following": people("zoe", "kim")}),
        f"{lists}/close_friends.json": meta({"relationships_close_friends": people("zoe")}),
    }


def script(name, rows, part=0):
    return f"window.YTD.{name}.part{part} = {json.dumps(rows, indent=2)}"


def tweet(id, text, second=0, **rest):
    return {
        "tweet": {
            "id_str": id,
            "full_text": text,
            "created_at": f"Wed May 01 12:00:{second:02} +0000 2024",
            **rest,
        }
    }


def x():
    account = {
        "accountId": "77",
        "username": "alma",
        "accountDisplayName": "Alma Ré",
        "email": "alma@example.com",
    }
    note = {"createdAt": "2024-05-01T12:00:29.000Z", "core": {"text": f"A long story, told at last. {PHONE}"}}
    link = {"urls": [{"url": "https://t.co/a", "expanded_url": "https://example.org/tea"}]}
    return {
        "data/account.js": script("account", [{"account": account}]),
        "data/tweets.js": script(
            "tweets",
            [
                tweet("1", "Tea &amp; cake https://t.co/a", entities=link),
                tweet("2", "RT @sam: I have asthma"),
            ],
        ),
        "data/tweets-part1.js": script("tweets", [tweet("3", "A long story, told… https://t.co/b", 30)], 1),
        "data/note-tweet.js": script("note_tweet", [{"noteTweet": note}]),
        "data/follower.js": script("follower", [{"follower": {"accountId": "5"}}]),
        "data/following.js": script("following", [{"following": {"accountId": id}} for id in "56"]),
    }


def toot(id, text, to=(EVERYONE,), cc=(), **rest):
    note = {
        "id": f"{ACTOR}/statuses/{id}",
        "published": f"2024-05-01T12:00:{id:02}Z",
        "content": f"<p>{text}</p>",
    }
    return {"type": "Create", "actor": ACTOR, "object": {**note, "to": to, "cc": cc, **rest}}


def mastodon(toots=None):
    followers, sam = f"{ACTOR}/followers", "https://social.example/users/sam"
    toots = toots or [
        toot(1, PHONE, cc=[followers]),
        toot(2, "Unlisted<br>two lines", to=[followers], cc=[EVERYONE]),
        toot(3, "For followers", [followers], [sam], tag=[{"type": "Mention", "name": "@sam", "href": sam}]),
        toot(4, "A private message", to=[sam]),
        {"type": "Announce", "object": "https://other.example/1"},
    ]
    actor = {
        "id": ACTOR,
        "preferredUsername": "alma",
        "name": "Alma Ré",
        "followers": followers,
        "summary": "<p>Baker</p>",
    }
    return {
        "actor.json": json.dumps(actor),
        "outbox.json": json.dumps({"id": "outbox.json", "type": "OrderedCollection", "orderedItems": toots}),
        "following_accounts.csv": "Account address,Show boosts\n"
        "sam@social.example,true\nkim@other.example,true\n",
        "lists.csv": "Family,kim@other.example\n",
    }


def bluesky(records=None):
    records = records or {
        "app.bsky.actor.profile/self": {"displayName": "Alma Ré", "description": "Baker"},
        "app.bsky.feed.post/3a": {"text": PHONE, "createdAt": "2024-05-01T12:00:00.000Z"},
        "app.bsky.feed.repost/3b": {"subject": {}},
        "app.bsky.graph.follow/3c": {"subject": "did:plc:sam"},
    }
    blocks = []

    def link(value):
        encoded = cbor2.dumps(value)
        name = b"\x01\x71\x12\x20" + hashlib.sha256(encoded).digest()
        blocks.append(name + encoded)
        return cbor2.CBORTag(42, b"\0" + name)

    rows = [{"k": key.encode(), "p": 0, "t": None, "v": link(record)} for key, record in records.items()]
    root = link({"did": DID, "data": link({"l": None, "e": rows})})
    sections = [cbor2.dumps({"roots": [root], "version": 1}), *reversed(blocks)]
    lengths = (bytes([len(one) & 0x7F | 0x80, len(one) >> 7]) for one in sections)
    return {"repo.car": b"".join(length + one for length, one in zip(lengths, sections, strict=True))}


def reddit():
    link = "https://www.reddit.com/r/tea/comments/ab1/tea"
    return {
        "statistics.csv": "statistic,value\naccount name,alma\n",
        "posts.csv": "\ufeffid,permalink,date,ip,subreddit,gildings,title,url,body\n"
        f'ab1,{link}/,2024-05-21 12:00:00 UTC,,tea,0,Tea,,"One line,\nand ""another"""\n',
        "comments.csv": "id,permalink,date,ip,subreddit,gildings,link,parent,body,media\n"
        f"cd2,{link}/cd2/,2024-05-01 12:00:00 UTC,,tea,0,{link}/,,{PHONE},\n"
        f"cd3,{link}/cd3/,2024-04-20 12:00:00 UTC,,tea,0,{link}/,,Café,\n",
    }


def linkedin():
    link = "https://www.linkedin.com/feed/update/urn%3Ali%3Ashare%3A9"
    return {
        "Profile.csv": "First Name,Last Name,Headline,Geo Location\nAlma,Ré,Baker,Leeds\n",
        "Connections.csv": 'Notes:\n"Some addresses, of course, are missing."\n\n'
        "First Name,Last Name,URL,Email Address,Company,Position,Connected On\n"
        "Sam,Lee,https://www.linkedin.com/in/sam,,Acme,Clerk,15 Mar 2019\n,,,,,,16 Mar 2019\n",
        "Shares_123.csv": "Date,ShareLink,ShareCommentary,SharedUrl,MediaUrl,Visibility\n"
        f'2024-05-21 12:00:00,{link},"New job""\n""""\n""{PHONE}",,,MEMBER_NETWORK\n',
        "Comments.csv": f'Date,Link,Message\n2024-04-20 12:00:00,{link},"A \\"fine\\" idea, Sam"\n',
    }


ALL = {
    "facebook": facebook,
    "instagram": instagram,
    "x": x,
    "mastodon": mastodon,
    "bluesky": bluesky,
    "reddit": reddit,
    "linkedin": linkedin,
}
