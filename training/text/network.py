"""A small BERT encoder with three heads: a gate, a tag for each token, and a value for each token."""

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel

# Most posts disclose nothing, and the gate lets them leave after this many layers.
GATE_DEPTH = 4
EMBEDDING_LEVELS = 15


def quantised(weights: Tensor, levels: int) -> tuple[Tensor, Tensor]:
    """Whole numbers within ±levels, and one scale for each row."""
    scale = weights.abs().amax(dim=1).clamp(min=1e-8) / levels
    return (weights / scale[:, None]).round().to(torch.int8), scale


class Network(nn.Module):
    def __init__(self, base: str, tags: int, values: int) -> None:
        super().__init__()
        bert = AutoModel.from_pretrained(base)
        self.heads = bert.config.num_attention_heads
        self.embeddings, self.layers = bert.embeddings, bert.encoder.layer
        # Word vectors are frozen as they will ship, so words unseen in training stay near their synonyms.
        words = self.embeddings.word_embeddings.weight.requires_grad_(False)
        steps, scale = quantised(words, EMBEDDING_LEVELS)
        words.copy_(steps * scale[:, None])
        width = bert.config.hidden_size
        self.gate = nn.Sequential(nn.Linear(width, 128), nn.ReLU(), nn.Linear(128, 1))
        self.tags, self.values = nn.Linear(width, tags), nn.Linear(width, values)
        # Added to every tag, so that rare attributes share what is learnt about whose fact it is.
        self.own = nn.Linear(width, 1)
        nn.init.constant_(self.tags.bias, -6.0)

    def forward(self, ids: Tensor, voice: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """BERT's second segment type marks a post that someone else wrote."""
        mask = (ids != 0)[:, None, None, :]
        hidden = self.embeddings(input_ids=ids, token_type_ids=voice.expand_as(ids))
        for depth, layer in enumerate(self.layers, 1):
            hidden = self._layer(layer, hidden, mask)
            if depth == GATE_DEPTH:
                gate = self.gate(hidden)[..., 0].float()
        hidden = functional.dropout(hidden, 0.1, self.training)
        return gate, self.tags(hidden).float() + self.own(hidden).float(), self.values(hidden).float()

    def _layer(self, layer: nn.Module, hidden: Tensor, mask: Tensor) -> Tensor:
        """The library's layer without its dropout, which is slow on a CPU."""
        attention = layer.attention
        query, key, value = (
            project(hidden).unflatten(-1, (self.heads, -1)).transpose(1, 2)
            for project in (attention.self.query, attention.self.key, attention.self.value)
        )
        mixed = functional.scaled_dot_product_attention(query, key, value, mask).transpose(1, 2).flatten(2)
        hidden = attention.output.LayerNorm(hidden + attention.output.dense(mixed))
        return layer.output.LayerNorm(hidden + layer.output.dense(layer.intermediate(hidden)))
