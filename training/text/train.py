"""Fine-tunes the text model and writes the files that ship.

python -m training.text.train SHARED
"""

import argparse
import random
import time
from pathlib import Path

import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional

from training.text.augment import about_someone_else, as_incidental, joined, restyled
from training.text.batches import IGNORED, Encoded, batches, encode, value_list
from training.text.corpus import TAGS, Example, labelled
from training.text.export import export
from training.text.frames import framed
from training.text.network import Network
from whosees.inference.text.tagger import WEIGHTS

BASE = "intfloat/e5-small-v2"
BATCH_TOKENS = 640
# Most public text discloses nothing, so each epoch reads only a share of that part.
PLAIN_SHARE = 0.45
FRAME_COPIES = 12
FLIPPED_SHARE = 0.2
INCIDENTAL_SHARE = 0.1
JOINED_SHARE = 0.2
MASKED_SHARE = 0.04


def epoch_of(examples: list[Example], rng: random.Random) -> list[Example]:
    kept = (e for e in examples if e.marks or e.source == "written" or rng.random() < PLAIN_SHARE)
    pool = [restyled(example, rng) for example in (*kept, *framed(FRAME_COPIES, rng))]
    flipped = (about_someone_else(example, rng) for example in pool if rng.random() < FLIPPED_SHARE)
    told = (as_incidental(e, rng) for e in pool if rng.random() < INCIDENTAL_SHARE * (3 if e.marks else 0.3))
    pool += [example for example in (*flipped, *told) if example]
    pool.sort(key=lambda example: (example.incidental, rng.random()))
    paired = 2 * int(JOINED_SHARE * len(pool) / 2)
    return [*map(joined, pool[:paired:2], pool[1:paired:2]), *pool[paired:]]


def loss_of(network: Network, batch: Encoded, value_tags: Tensor, mask_id: int) -> Tensor:
    known, tagged = batch.tags != IGNORED, batch.tags == 1
    unmarked = known.all(dim=2) & ~tagged.any(dim=2)
    ids = batch.ids.masked_fill(unmarked & (torch.rand(batch.ids.shape) < MASKED_SHARE), mask_id)
    with torch.autocast("cpu", torch.bfloat16):
        gate, tags, values = network(ids, batch.voice)

    def summed(logits: Tensor, truth: Tensor) -> Tensor:
        return functional.binary_cross_entropy_with_logits(logits, truth.float(), reduction="sum")

    # A finding rests on a post's strongest token, so that is trained directly. Tokens teach the span.
    present, judged = tagged.any(dim=1), known.any(dim=1)
    counted = torch.where(present[:, None, :], tagged, known)
    strongest = tags.masked_fill(~counted, -30).amax(dim=1)
    loss = summed(strongest[judged], present[judged]) + 0.3 * summed(tags[known], tagged[known])

    words = known.any(dim=2)
    worth_reading = present.any(dim=1) | ~judged.all(dim=1)
    loss += 0.3 * summed(gate.masked_fill(~words, -30).amax(dim=1), worth_reading)
    certain = known.all(dim=2)
    loss += 0.05 * summed(gate[certain], tagged.any(dim=2)[certain])

    row, token, tag = (batch.values != IGNORED).nonzero(as_tuple=True)
    rivals = values[row, token].masked_fill(value_tags != tag[:, None], -30)
    return loss + 0.15 * functional.cross_entropy(rivals, batch.values[row, token, tag], reduction="sum")


def optimiser_for(network: Network, rate: float) -> torch.optim.Optimizer:
    """Lower layers hold general English and move least; the new heads move most."""
    heads = [network.gate, network.tags, network.own, network.values]
    groups = [{"params": [p for head in heads for p in head.parameters()], "lr": 20 * rate}]
    for depth, layer in enumerate(reversed([network.embeddings, *network.layers])):
        trained = [parameter for parameter in layer.parameters() if parameter.requires_grad]
        groups.append({"params": trained, "lr": rate * 0.92**depth})
    return torch.optim.AdamW(groups, weight_decay=0.01, fused=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    parser.add_argument("--base", default=BASE)
    parser.add_argument("--epochs", type=int, default=4)
    parser.add_argument("--rate", type=float, default=2e-4)
    args = parser.parse_args()
    rng = random.Random(0)
    torch.manual_seed(0)
    torch.set_flush_denormal(True)

    examples = [example for example in labelled(args.shared) if not example.held_out]
    values = value_list(examples)
    index = {pair: i for i, pair in enumerate(values)}
    value_tags = torch.tensor([TAGS.index(tag) for tag, _ in values])
    tokenizer = Tokenizer.from_pretrained(args.base)
    tokenizer.no_padding()
    tokenizer.no_truncation()
    network = Network(args.base, len(TAGS), len(values)).train()
    optimiser = optimiser_for(network, args.rate)
    peaks = [group["lr"] for group in optimiser.param_groups]
    print(f"{len(examples)} examples, {len(values)} values", flush=True)

    for epoch in range(args.epochs):
        rows = [row for example in epoch_of(examples, rng) for row in encode(example, tokenizer, index)]
        steps, total = batches(rows, BATCH_TOKENS, rng), 0.0
        for step, batch in enumerate(steps):
            progress = (epoch + step / len(steps)) / args.epochs
            for group, peak in zip(optimiser.param_groups, peaks, strict=True):
                group["lr"] = peak * min(progress / 0.06, (1 - progress) / 0.94)
            loss = loss_of(network, batch, value_tags, tokenizer.token_to_id("[MASK]"))
            loss.backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimiser.step()
            optimiser.zero_grad()
            total += loss.item()
        print(f"epoch {epoch + 1}: loss {total / len(rows):.3f}, {time.process_time():.0f} CPU s", flush=True)
    export(network, tokenizer, values, args.out)


if __name__ == "__main__":
    main()
