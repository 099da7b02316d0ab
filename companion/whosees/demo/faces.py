"""A drawn face for each invented person."""

from random import Random

_BACKGROUNDS = ("#cfe8e0", "#f6dfc4", "#d9def7", "#f7d6dc", "#e3edc4", "#cde6f5", "#ead9f2")
_SKINS = ("#f8d9c0", "#eebf9a", "#d9a074", "#b97c52", "#935d3a", "#70452c")
_HAIR = ("#26201e", "#26201e", "#4a3022", "#7a4a26", "#c99a4b", "#a8462a", "#b9b9be")
_SHIRTS = ("#2f7d6d", "#3f5bb5", "#c2553f", "#d99a2b", "#74499c", "#37474f")
_BEHIND = (
    "",
    "",
    '<path d="M17 30a15 16 0 0 1 30 0l2 20H15z"/>',
    '<circle cx="32" cy="25" r="18"/>',
    '<circle cx="32" cy="11" r="6"/>',
    '<rect x="16" y="13" width="32" height="29" rx="13"/>',
)
_FRINGES = (
    "M18 30c-2-22 30-22 28 0-2-5-4-8-7-9-5 3-14 3-18 3z",
    "M18 31c-3-23 31-23 28 0-5-3-11-6-14-11-3 5-9 8-14 11z",
    "M19 27c-1-17 27-17 26 0-4-8-22-8-26 0z",
)
_GLASSES = (
    '<path d="M23 28h7v6h-7zM34 28h7v6h-7zM30 30h4" fill="none" stroke="#26201e" stroke-linejoin="round"/>'
)


def draw_face(name: str) -> str:
    pick = Random(name).choice
    skin, hair = pick(_SKINS), pick(_HAIR)
    return f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">
<rect width="64" height="64" fill="{pick(_BACKGROUNDS)}"/><g fill="{hair}">{pick(_BEHIND)}</g>
<ellipse cx="32" cy="66" rx="22" ry="17" fill="{pick(_SHIRTS)}"/>
<g fill="{skin}"><rect x="27" y="40" width="10" height="13" rx="5"/>
<ellipse cx="32" cy="31" rx="13" ry="15"/></g>
<path d="{pick(_FRINGES)}" fill="{hair}"/>
<g fill="#26201e"><circle cx="26.5" cy="31" r="1.4"/><circle cx="37.5" cy="31" r="1.4"/></g>
<path d="M28 38q4 {pick((3, 4, 5))} 8 0" fill="none" stroke="#4d231d" stroke-width="1.4"
stroke-linecap="round"/>{pick(("", "", "", _GLASSES))}</svg>"""
