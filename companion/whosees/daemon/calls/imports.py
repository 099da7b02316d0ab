"""Calls by which the dashboard adds an export."""

import asyncio
import base64
from contextlib import closing
from typing import Annotated, Literal

from pydantic import Field

from whosees.archives import limits
from whosees.daemon.calls.base import Call, Caller, Done
from whosees.daemon.import_job import ByteRange, DroppedFile, ImportJob
from whosees.daemon.imported import REST_SECONDS
from whosees.daemon.importing import ExportPreview, outcome, preview, start_import
from whosees.model.base import View
from whosees.model.errors import BadInput
from whosees.model.records import AccountKey, Id, Scope

_STEP_SECONDS = 0.006
_GONE = "This import was stopped, or another has been started. Choose the file again."


class ImportState(View):
    job: str
    share: float
    """Of the reading, and once confirmed of the saving, from 0 to 1."""
    wanted: ByteRange | None
    """To be sent with the next `import_step`."""
    preview: ExportPreview | None
    """Set when all is read and the user must confirm."""


class OpenImport(Call):
    """Starts reading, and stops any import before it. Nothing is stored until it is confirmed."""

    type: Literal["import_open"]
    files: Annotated[list[DroppedFile], Field(min_length=1, max_length=limits.FILES)]

    async def run(self, caller: Caller) -> ImportState:
        if earlier := caller.companion.import_job:
            earlier.cancel()
        job = caller.companion.import_job = ImportJob(self.files)
        return await _state(caller, job)


class _JobCall(Call):
    job: Id

    def current(self, caller: Caller) -> ImportJob:
        job = caller.companion.import_job
        if job is None or job.id != self.job or job.cancelled:
            raise BadInput(_GONE)
        return job


class StepImport(_JobCall):
    type: Literal["import_step"]
    data: (
        Annotated[str, Field(pattern=r"^(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}[A-Za-z0-9+/=]=)?$")] | None
    ) = None
    """The bytes that were wanted, in base 64."""

    async def run(self, caller: Caller) -> ImportState:
        job = self.current(caller)
        if self.data is not None:
            job.give(base64.b64decode(self.data))
        # Each photo is one step, and unchecked they would come faster than a session may call.
        await asyncio.sleep(REST_SECONDS)
        return await _state(caller, job)


class ImportOutcome(View):
    sentence: str


class ConfirmImport(_JobCall):
    """Answers when all is stored. The posts are then checked in the background, newest first."""

    type: Literal["import_confirm"]
    destination: AccountKey
    usual_audience: Scope | None = None

    async def run(self, caller: Caller) -> ImportOutcome:
        job = self.current(caller)
        archive = job.archive
        if archive is None or job.saving:
            raise BadInput("This export is not waiting to be confirmed.")
        saving = job.saving = start_import(
            caller.companion.store, archive, self.destination, self.usual_audience
        )
        try:
            with closing(saving.steps(_STEP_SECONDS)) as steps:
                for _ in steps:
                    await asyncio.sleep(REST_SECONDS)
                    if job.cancelled:
                        raise BadInput(_GONE)
            return ImportOutcome(sentence=outcome(archive, saving))
        finally:
            job.cancel()


class CancelImport(_JobCall):
    type: Literal["import_cancel"]

    async def run(self, caller: Caller) -> Done:
        if (job := caller.companion.import_job) and job.id == self.job:
            job.cancel()
        return Done()


async def _state(caller: Caller, job: ImportJob) -> ImportState:
    await job.news()
    if job.error:
        raise job.error
    if saving := job.saving:
        return ImportState(job=job.id, share=saving.done / saving.total, wanted=None, preview=None)
    shown = preview(caller.companion.store, job.archive) if job.archive else None
    return ImportState(job=job.id, share=job.share, wanted=job.wanted, preview=shown)
