"""One link for all the participants that Prolific, or a platform like it, sends."""

import contextlib
import json
import math
import re
import secrets
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import urlsplit

from treespeak.errors import TreespeakError, require
from treespeak.human.analysis.assessment import check_rater
from treespeak.human.analysis.results import Thresholds, Verdict
from treespeak.human.campaign.items import DESIGNS
from treespeak.human.campaign.store import Campaign, Rater

# Prolific fills in {{%PROLIFIC_PID%}} and {{%SESSION_ID%}}, and approves work by the latter:
# https://docs.prolific.com/api-reference/studies/the-study-object
PROLIFIC = "PROLIFIC_PID"
SESSION = "SESSION_ID"

# No braces or brackets, so that a placeholder that was not filled in is nobody's id.
_ID = re.compile(r"\w[\w.@+-]{0,99}", re.ASCII)
_NOW = "strftime('%Y-%m-%dT%H:%M:%fZ', 'now')"


@dataclass(frozen=True)
class Study:
    """A link that hands out batches. See schema-2.sql."""

    id: int
    token: str
    parameter: str
    completion: str
    minutes: int
    batches: list[int]

    def link(self, url: str) -> str:
        """The address to give the platform, for the server at `url`."""
        query = f"{self.parameter}="
        if self.parameter == PROLIFIC:
            query = "&".join(f"{name}={{{{%{name}%}}}}" for name in (PROLIFIC, SESSION))
        return f"{url.rstrip('/')}/s/{self.token}?{query}"


class Studies:
    """A campaign's studies and their participants."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self._verdicts: dict[tuple[str, int], Verdict | None] = {}

    def all(self) -> list[Study]:
        """Every study, oldest first."""
        return [Study(*row) for row in self.campaign.run("SELECT * FROM studies ORDER BY id")]

    def add(
        self,
        completion: str,
        parameter: str = PROLIFIC,
        minutes: int = 30,
        datasets: Sequence[str] = (),
        designs: Sequence[str] = (),
    ) -> Study:
        """A study of the batches of some datasets and designs; by default, of all.

        A study that already has those batches keeps its link, and takes the new settings.
        """
        require("scipy.stats", "eval")
        check_address(completion, "completion URL")
        if not _ID.fullmatch(parameter) or "+" in parameter:
            raise TreespeakError(f"{parameter!r} cannot name a parameter; give one like {PROLIFIC}")
        batches = json.dumps(self._batches(datasets, designs))
        with self.campaign.transaction():
            same = self.campaign.run("SELECT id, token FROM studies WHERE batches = ?", batches)
            number, token = same[0] if same else (len(self.all()) + 1, secrets.token_hex(16))
            row = (number, token, parameter, completion, minutes, batches)
            self.campaign.insert("studies", *row, verb="REPLACE")
        return self.all()[number - 1]

    def _batches(self, datasets: Sequence[str], designs: Sequence[str]) -> list[int]:
        rows = self.campaign.run("SELECT batch, dataset, design, language FROM sized ORDER BY 1")
        for column, kind, wanted in ((1, "dataset", datasets), (2, "design", designs)):
            known = dict.fromkeys(row[column] for row in rows)
            if unknown := [name for name in wanted if name not in known]:
                cause = f"it has no {kind} {unknown[0]!r}; choose from {', '.join(known)}"
                raise TreespeakError(cause, self.campaign.path)
            rows = [row for row in rows if not wanted or row[column] in wanted]
        if not datasets and len({row[3] for row in rows}) > 1:
            names = ", ".join(dict.fromkeys(row[1] for row in rows))
            cause = f"its datasets are in several languages; choose with --dataset from {names}"
            raise TreespeakError(cause, self.campaign.path)
        return [row[0] for row in rows]

    def join(self, study: Study, participant: str, session: str = "") -> Rater:
        """The participant as a rater of one batch, which is the same whenever they come back.

        A new session takes over unfinished work. After the work is finished, one is refused, as
        the platform would pay for it again.
        """
        if not _ID.fullmatch(participant):
            raise TreespeakError(
                f"This link lacks your participant id ({study.parameter}). "
                "Please open the study from the site where you found it."
            )
        name = f"study{study.id}-{participant}"
        run, insert = self.campaign.run, self.campaign.insert
        with self.campaign.transaction():
            if not run("SELECT 1 FROM participants WHERE rater = ?", name):
                self.campaign.add_rater([self._neediest(study, participant)], name)
                insert("participants", name, study.id, participant, "", "")
            [(_, token, code, *_, credited)] = run("SELECT * FROM arrivals WHERE name = ?", name)
            rater = Rater(name, token, code)
            session = session if _ID.fullmatch(session) else credited
            share = self.campaign.progress(rater)
            if session == credited or share.done < share.total:
                run("DELETE FROM other_sessions WHERE rater = ? AND session = ?", name, session)
                if credited not in ("", session):
                    insert("other_sessions", name, credited, share.done, verb="REPLACE")
                arrival = f"UPDATE participants SET time = {_NOW}, session = ? WHERE rater = ?"
                run(arrival, session, name)
                return rater
            insert("other_sessions", name, session, 0, verb="INSERT OR IGNORE")
        raise TreespeakError(
            "You have already finished this study, and your answers are saved. "
            "It cannot be taken twice, so please return this submission."
        )

    def _neediest(self, study: Study, participant: str) -> int:
        """The batch with the fewest raters who have passed or are still at work.

        Nobody is turned away. The platform limits the places, and gives a returned place to
        someone else at once, while the batch still looks taken from here.
        """
        passed: Counter[int] = Counter()
        working: Counter[int] = Counter()
        silence = dict.fromkeys(study.batches, math.inf)
        own = set()
        for rater, batch, who, finished, minutes in self.campaign.run("SELECT * FROM activity"):
            if minutes is None or batch not in silence:  # a personal link that nobody has used
                continue
            silence[batch] = min(silence[batch], minutes)
            if who == participant:
                own.add(batch)
            if finished:
                verdict = self.verdict(rater)
                passed[batch] += verdict is None or verdict.kept
            else:
                working[batch] += minutes < study.minutes
        wanted = self.campaign.raters_wanted()

        def need(batch: int) -> tuple[float, ...]:
            taken = passed[batch] + working[batch]
            return batch in own, passed[batch] >= wanted, taken, passed[batch], -silence[batch]

        return min(study.batches, key=need)

    def verdict(self, rater: str) -> Verdict | None:
        """Quality control at its default thresholds, or None if the design has no controls."""
        done = self.campaign.done(rater)
        if (rater, done) not in self._verdicts:
            judgements = self.campaign.judgements(rater)
            own = [each for each in judgements if DESIGNS[each.design].form == "slider"]
            self._verdicts[rater, done] = check_rater(own, "", Thresholds(), True) if own else None
        return self._verdicts[rater, done]

    def completion(self, rater: Rater) -> str | None:
        """Where a rater goes when they have finished, if they came through a study."""
        joined = "participants JOIN studies ON study = studies.id"
        return self.campaign.value(f"SELECT completion FROM {joined} WHERE rater = ?", rater.name)

    def participants(self) -> list[tuple[Rater, int, str, str]]:
        """Each participant as a rater, with their study, id and session, in order of arrival."""
        rows = self.campaign.run("SELECT * FROM arrivals")
        return [(Rater(*row[:3]), row[3], row[4], row[5]) for row in rows]


def check_address(url: str, role: str) -> None:
    """Refuse anything but a whole web address."""
    with contextlib.suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and not re.search(r"\s", url):
            return
    raise TreespeakError(f"the {role} must be a whole address, from https:// on, not {url!r}")
