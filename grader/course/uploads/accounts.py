"""Where a platform takes a student's grade."""

from collections.abc import Collection

from grader.course.participants import Participant
from grader.course.records import Account


def account_of(who: Participant, listed_students: Collection[int]) -> Account | None:
    """The roster's word beats that of a hand-in, which may have been sent by someone else."""
    sent = [each for each in who.hand_ins if each.sender.platform in ("moodle", "canvas")]
    # On Moodle a group's id is its own, and may be the same as that of some student.
    sent = [each for each in sent if each.sender.platform == "canvas" or not each.owners[1:]]
    # What the teacher took from another student on the roster may come from that one's account.
    sent = [e for e in sent if who.id in e.owners or e.owners[0] not in listed_students]
    last = max(reversed(sent), key=lambda each: each.id not in who.decided, default=None)
    if who.entry and (listed := who.entry.student).platform:
        own = [each.upload for each in sent if each.sender.platform_id == listed.platform_id]
        upload = own[-1] if own else 0
        return Account(
            platform=listed.platform,
            id=listed.platform_id,
            name=listed.name,
            upload=upload,
            given=who.entry.given,
            is_listed=True,
            maximum=who.entry.maximum,
            column=who.entry.column,
        )
    return last and Account(
        last.sender.platform, last.sender.platform_id, last.sender.name, last.upload
    )
