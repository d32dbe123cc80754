"""The networks. Each `forward` is exported as one ONNX graph, with its arguments as inputs."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from treespeak.neural.complete.gaps import GAP_KINDS
from treespeak.neural.inflect.edit_scripts import CASES
from treespeak.neural.inflect.inflector import MAX_PLACE
from treespeak.neural.order.domains import PAIR_KINDS
from treespeak.neural.order.lifting import LIFTS
from treespeak.training.recipe import Shape

_STEPS = 5  # paths are told apart up to four steps up and four down
_LIFT, _WORD, _CANDIDATE, _LETTER, _GAP = 48, 96, 48, 80, 192


@dataclass(frozen=True)
class Counts:
    """How many of each thing a model knows. A model with no runs adds no words."""

    symbols: int
    form_symbols: int
    characters: int
    labels: int
    fillers: int
    runs: list[list[int]]


class Dropout:
    """Dropout. Drawing a mask is slow on a CPU, so masks are cut from one long random one."""

    def __init__(self, rate: float) -> None:
        self._rate = rate
        self._pool = torch.empty(0)

    def __call__(self, x: Tensor, training: bool) -> Tensor:
        if not training or not self._rate:
            return x
        if x.is_cuda or x.numel() > 1 << 21:
            return functional.dropout(x, self._rate)
        if not len(self._pool):
            draws = torch.rand(1 << 22, generator=torch.Generator().manual_seed(0))
            self._pool = (draws >= self._rate) / (1 - self._rate)
        start = int(torch.randint(1 << 21, ()))
        return x * self._pool[start : start + x.numel()].view_as(x)


class Table(nn.Module):
    """Embeddings. With rows of numbers it gives their sums, in which number 0 adds nothing."""

    def __init__(self, size: int, width: int, scale: float = 0.1) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.randn(size, width) * scale)
        self.weight.data[0] = 0

    def forward(self, numbers: Tensor) -> Tensor:
        if numbers.dim() == 1:
            return self.weight.index_select(0, numbers)
        if not self.training:
            return functional.embedding(numbers.T, self.weight).sum(0)
        known = numbers > 0
        counts = known.sum(1)
        starts = (counts.cumsum(0) - counts).to(numbers.dtype)
        return functional.embedding_bag(numbers[known], self.weight, starts, mode="sum")


def _rows(x: Tensor, numbers: Tensor) -> Tensor:
    return x.index_select(0, numbers)


def _with_none(x: Tensor) -> Tensor:
    return torch.cat([x, x.new_zeros(1, x.shape[1])])


class Layer(nn.Module):
    """A pre-norm transformer layer whose attention is biased by the path between two nodes."""

    def __init__(self, shape: Shape, noise: Dropout) -> None:
        super().__init__()
        width, self.heads, self.noise = shape.width, shape.heads, noise
        self.part = width // shape.heads
        self.norms = nn.ModuleList([nn.LayerNorm(width), nn.LayerNorm(width)])
        self.project, self.merge = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.widen, self.narrow = nn.Linear(width, 2 * width), nn.Linear(2 * width, width)
        up, down = torch.arange(_STEPS)[:, None], torch.arange(_STEPS)
        bias = (-0.5 * (up + down)).repeat(shape.heads, 1, 1)
        for head in range(shape.heads):  # start on children, siblings, the parent, the subtree
            ups, fewest, most = [(0, 1, 1), (1, 1, 1), (1, 0, 0), (0, 1, _STEPS)][head % 4]
            bias[head, ups, fewest : most + 1] += 4
        self.paths = nn.Parameter(bias.flatten(1) / 4)

    def forward(self, x: Tensor, paths: Tensor, padding: Tensor | None, length: int) -> Tensor:
        """`x` is [trees * length, width]; `paths` is one-hot, [kinds, trees * length * length]."""
        normed = self.norms[0](x)
        queries, keys, values = (  # each [heads * trees, length, part]
            functional.linear(normed, weight, bias)
            .view(-1, length, self.heads, self.part)
            .permute(2, 0, 1, 3)
            .reshape(-1, length, self.part)
            for weight, bias in zip(
                self.project.weight.chunk(3), self.project.bias.chunk(3), strict=True
            )
        )
        scores = queries @ keys.transpose(1, 2) * self.part**-0.5
        scores = scores + (4 * self.paths @ paths).view(-1, length, length)
        scores = scores if padding is None else scores + padding.repeat(self.heads, 1, 1)
        mixed = (scores.softmax(-1) @ values).view(self.heads, -1, self.part).transpose(0, 1)
        mixed = mixed.reshape(-1, self.heads * self.part)
        x = x + self.noise(self.merge(mixed), self.training)
        return x + self.noise(self.narrow(self.widen(self.norms[1](x)).relu_()), self.training)


class Encoder(nn.Module):
    def __init__(self, shape: Shape, symbols: int, noise: Dropout) -> None:
        super().__init__()
        self.noise = noise
        self.symbols = Table(symbols + 1, shape.embedding)
        self.enter = nn.Linear(2 * shape.embedding, shape.width)
        self.layers = nn.ModuleList(Layer(shape, noise) for _ in range(shape.layers))
        self.norm = nn.LayerNorm(shape.width)
        self.as_left, self.as_right = (nn.Linear(shape.width, 2 * shape.pairs) for _ in range(2))
        self.guest, self.parent, self.host = (nn.Linear(shape.width, _LIFT) for _ in range(3))
        self.heights = nn.Parameter(torch.zeros(LIFTS, _LIFT))
        self.lift = nn.Linear(_LIFT, 1)
        self.stay = nn.Parameter(torch.tensor([4.0] + [0.0] * (LIFTS - 1)))

    def forward(
        self, symbols: Tensor, heads: Tensor, sizes: Tensor
    ) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """`sizes` is [trees, length]: each node's subtree is the next so many. Padding has 0."""
        places = torch.arange(sizes.shape[1], device=sizes.device)
        under = (
            (places[:, None] >= places) & (places[:, None] < (places + sizes)[:, None])
        ).float()
        ups = under.sum(2, keepdim=True) - under @ under.transpose(1, 2)
        ups = ups.clamp(max=_STEPS - 1)
        kinds = torch.arange(_STEPS**2, device=sizes.device).float()[:, None]
        paths = (1 - ((ups * _STEPS + ups.transpose(1, 2)).flatten() - kinds).abs()).relu()
        padding = (sizes == 0)[:, None] * -1e4 if self.training else None

        own = self.noise(self.symbols(symbols), self.training)
        x = self.enter(torch.cat([own, _rows(own, heads)], 1))
        for layer in self.layers:
            x = layer(x, paths, padding, sizes.shape[1])
        x = self.norm(x)

        ancestors = [heads]
        for _ in range(LIFTS - 1):
            ancestors.append(_rows(heads, ancestors[-1]))
        hosts = _rows(self.host(x), torch.stack(ancestors, 1).flatten()).view(-1, LIFTS, _LIFT)
        guests = self.guest(x) + _rows(self.parent(x), heads)
        lifts = (hosts + guests[:, None] + self.heights).relu().view(-1, _LIFT)
        return x, self.lift(lifts).view(-1, LIFTS) + self.stay, self.as_left(x), self.as_right(x)


class Orderer(nn.Module):
    """For each pair of members: [directly follows, precedes]."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.kinds = Table(PAIR_KINDS, width)
        self.hidden, self.score = nn.Linear(width, width // 2), nn.Linear(width // 2, 2)

    def forward(
        self, as_left: Tensor, as_right: Tensor, left: Tensor, right: Tensor, kinds: Tensor
    ) -> Tensor:
        pairs = (_rows(as_left, left) + _rows(as_right, right) + self.kinds(kinds)).relu_()
        return self.score(self.hidden(pairs).relu_())


class Convolution(nn.Module):
    """A residual layer over each element and its two neighbours."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.norm, self.mix = nn.LayerNorm(width), nn.Linear(3 * width, width)

    def forward(self, x: Tensor, windows: Tensor) -> Tensor:
        around = _rows(_with_none(self.norm(x)), windows.flatten())
        return x + self.mix(around.view(-1, self.mix.in_features)).relu()


class Chooser(nn.Module):
    """Each word's context, its scores for CASES, and the score of each candidate form."""

    def __init__(self, shape: Shape, counts: Counts, noise: Dropout) -> None:
        super().__init__()
        self.noise = noise
        self.own = nn.Linear(shape.width, _WORD)
        self.fillers, self.auxiliaries = (Table(counts.fillers + 1, _WORD, 0.5) for _ in range(2))
        self.layers = nn.ModuleList(Convolution(_WORD) for _ in range(3 if counts.runs else 2))
        self.norm = nn.LayerNorm(_WORD)
        self.query, self.case = nn.Linear(_WORD, _CANDIDATE), nn.Linear(_WORD, len(CASES))
        self.candidates = Table(counts.form_symbols + 1, _CANDIDATE, 0.02)

    def forward(
        self,
        vectors: Tensor,
        sources: Tensor,
        fillers: Tensor,
        auxiliaries: Tensor,
        windows: Tensor,
        candidates: Tensor,
        owners: Tensor,
    ) -> tuple[Tensor, Tensor, Tensor]:
        x = self.own(_rows(vectors, sources)) + self.fillers(fillers)
        x = x + self.auxiliaries(auxiliaries)
        for layer in self.layers:
            x = layer(x, windows)
        x = self.norm(x)
        queries = _rows(self.query(self.noise(x, self.training)), owners)
        return x, self.case(x), (queries * self.candidates(candidates)).sum(1)


class Speller(nn.Module):
    """The scores of the edit labels for each character of each lemma."""

    def __init__(self, counts: Counts) -> None:
        super().__init__()
        self.context = nn.Linear(_WORD, _LETTER)
        self.characters = Table(counts.characters + 2, _LETTER, 0.7)
        self.places, self.remaining = (Table(MAX_PLACE + 1, _LETTER, 0.4) for _ in range(2))
        self.layers = nn.ModuleList(Convolution(_LETTER) for _ in range(4))
        self.norm, self.label = nn.LayerNorm(_LETTER), nn.Linear(_LETTER, counts.labels)

    def forward(
        self,
        contexts: Tensor,
        characters: Tensor,
        places: Tensor,
        remaining: Tensor,
        owners: Tensor,
        windows: Tensor,
    ) -> Tensor:
        x = self.characters(characters) + self.places(places) + self.remaining(remaining)
        x = x + _rows(self.context(contexts), owners)
        for layer in self.layers:
            x = layer(x, windows)
        return self.label(self.norm(x))


class GapReader(nn.Module):
    """A vector for each gap, from the five nodes around it."""

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.parts = nn.ModuleList(nn.Linear(shape.width, _GAP) for _ in range(5))
        self.kinds = Table(GAP_KINDS, _GAP, 0.5)

    def forward(self, vectors: Tensor, around: Tensor, kinds: Tensor) -> Tensor:
        vectors, gaps = _with_none(vectors), self.kinds(kinds)
        for column, part in enumerate(self.parts):
            gaps = gaps + _rows(part(vectors), around[:, column])
        return gaps


class GapFiller(nn.Module):
    """The log-probability of each run, given the gap and the runs before it in the domain.

    A run's embeddings are its own plus its words', so that rare runs learn from common ones.
    """

    def __init__(self, counts: Counts, noise: Dropout) -> None:
        super().__init__()
        self.noise = noise
        parts = torch.zeros(len(counts.runs), max(map(len, counts.runs)) + 1, dtype=torch.long)
        for number, run in enumerate(counts.runs):
            parts[number, : len(run) + 1] = torch.tensor([counts.fillers + 1 + number, *run])
        self.parts: Tensor
        self.register_buffer("parts", parts, persistent=False)
        size = counts.fillers + 1 + len(counts.runs)
        self.earlier, self.latest = Table(size, _GAP), Table(size, _GAP)
        self.hidden = nn.Linear(_GAP, _GAP * 2 // 3)
        self.runs = Table(size, _GAP * 2 // 3, 0.02)
        self.bias = nn.Parameter(-3.0 * (parts > 0).sum(1))

    def freeze(self) -> None:
        """Sum each run's embeddings once and for all, for export."""
        for table in (self.earlier, self.latest, self.runs):
            table.weight = nn.Parameter(table(self.parts))
        self.earlier.weight.data[0] = 0

    def _by_run(self, table: Table) -> Tensor:
        return table(self.parts) if self.training else table.weight

    def remember(self, previous: Tensor) -> Tensor:
        """What a run adds to the history. An empty one adds nothing."""
        added = _rows(self._by_run(self.earlier), previous)
        return added * (previous > 0)[:, None] if self.training else added

    def score(self, gaps: Tensor, history: Tensor, previous: Tensor) -> Tensor:
        x = (gaps + history + _rows(self._by_run(self.latest), previous)).relu_()
        x = self.hidden(self.noise(x, self.training)).relu_()
        return functional.linear(x, self._by_run(self.runs), self.bias).log_softmax(1)

    def forward(self, gaps: Tensor, history: Tensor, previous: Tensor) -> tuple[Tensor, Tensor]:
        history = history + self.remember(previous)
        return self.score(gaps, history, previous), history


class Networks(nn.Module):
    """All of a model's networks, under the names of their components."""

    def __init__(self, shape: Shape, counts: Counts) -> None:
        super().__init__()
        noise = Dropout(shape.dropout)
        self.encode = Encoder(shape, counts.symbols, noise)
        self.order = Orderer(shape.pairs)
        self.choose = Chooser(shape, counts, noise)
        self.spell = Speller(counts)
        if counts.runs:
            self.gaps = GapReader(shape)
            self.fill = GapFiller(counts, noise)
