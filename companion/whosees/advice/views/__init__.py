"""What an audit returns. The extension draws these and computes nothing."""

from whosees.advice.views.common import (
    Excerpt,
    ExposureLevel,
    FactLabel,
    Leak,
    TextPiece,
    WishBreach,
)
from whosees.advice.views.fixes import FixAction, FixChange, FixPlan, FixStep, WhatIfResult
from whosees.advice.views.overview import (
    AccountScore,
    AllAccounts,
    Coverage,
    DimensionScore,
    ScoreSummary,
    SeenFact,
    SeenProfile,
    SeenSection,
    Violation,
    ViolationPage,
)
from whosees.advice.views.posts import (
    AudienceOffer,
    Badge,
    DraftCheck,
    DraftFinding,
    ItemReport,
    ReportFinding,
)
from whosees.advice.views.tree import (
    AttributeNode,
    DimensionNode,
    PaperScores,
    PostLeakage,
    PublishedScores,
    ScoreTree,
    SupportPage,
    SupportRow,
    ValueNode,
)

__all__ = [
    "AccountScore", "AllAccounts", "AttributeNode", "AudienceOffer", "Badge", "Coverage", "DimensionNode",
    "DimensionScore", "DraftCheck", "DraftFinding", "Excerpt", "ExposureLevel", "FactLabel", "FixAction",
    "FixChange", "FixPlan", "FixStep", "ItemReport", "Leak", "PaperScores", "PostLeakage", "PublishedScores",
    "ReportFinding", "ScoreSummary", "ScoreTree", "SeenFact", "SeenProfile", "SeenSection", "SupportPage",
    "SupportRow", "TextPiece", "ValueNode", "Violation", "ViolationPage", "WhatIfResult", "WishBreach",
]  # fmt: skip
