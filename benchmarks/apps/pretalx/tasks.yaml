# SEALED: nobody who develops or trains the agent may read this folder, or the application's pages or traces.
# The goals are model-labelled: a language model wrote them, with their checks.
# check.py explains the patterns. Row numbers are those that app.py seeds.
tasks:
  # One simple change.
  - name: pretalx-01
    <<: &site {url: "http://127.0.0.1:8477/orga/event/maps/", storage_state: login.json, rollback: {sqlite: app.db},
      max_steps: 15, unchanged: [python3, check.py]}
    goal: Rename the proposal about mapping trees to "Counting trees with school classes".
    check:
      command: [python3, check.py,
        'submission_submission#2 title=Counting trees with school classes$']
    solution:
      - &proposals {action: click, target: "confirmed: 2"}
      - {action: click, target: Mapping trees with school classes}
      - {action: type, target: Proposal title, value: Counting trees with school classes}
      - &save {action: click, target: Save}
  - name: pretalx-02
    <<: *site
    goal: We found more chairs, so Studio South now seats 55. Update the room.
    check:
      command: [python3, check.py,
        'schedule_room#3 capacity=55$']
    solution:
      - &menu {action: click, target: sidebar toggle}
      - {action: click, target: Schedule}
      - {action: click, target: Rooms}
      - {action: click, target: Studio South}
      - {action: type, target: Capacity, value: "55"}
      - *save
  - name: pretalx-03
    <<: *site
    goal: Leave the comment "Ask for a live demo" on the proposal about tide sensors.
    check:
      command: [python3, check.py,
        '\+submission_submissioncomment (?=.*\|submission_id=1\|)(?=.*\|text=Ask for a live demo\.?\|)']
    solution:
      - *proposals
      - {action: click, target: Mapping tides with cheap sensors}
      - {action: click, target: Comments}
      - {action: type, target: Comment, value: Ask for a live demo}
      - {action: click, target: Save}
  - name: pretalx-04
    <<: *site
    goal: Put "Needs step-free access" in the internal notes on the speaker Maja Lindberg.
    check:
      command: [python3, check.py,
        'person_speakerprofile#2 internal_notes=Needs step-free access\.?$']
    solution:
      - &speakers {action: click, target: 8 submitters}
      - {action: click, target: Maja Lindberg}
      - {action: type, target: Internal notes, value: Needs step-free access}
      - *save
  - name: pretalx-05
    <<: *site
    goal: Samuel does not want his flood talk to be filmed. Mark the session accordingly.
    check:
      command: [python3, check.py,
        'submission_submission#9 do_not_record=1$']
    solution:
      - *proposals
      - {action: click, target: The first 48 hours of a flood}
      - {action: check, target: Don’t record this session., value: "on"}
      - *save
  - name: pretalx-06
    <<: *site
    goal: Lightning talks should be 7 minutes long by default from now on.
    check:
      command: [python3, check.py,
        'submission_submissiontype#3 default_duration=7$']
    solution:
      - *menu
      - {action: click, target: Call for Proposals}
      - {action: click, target: Session types}
      - {action: click, target: Lightning talk}
      - {action: type, target: duration, value: "7"}
      - *save
  # Several fields, a confirmation, or more than one request.
  - name: pretalx-07
    <<: *site
    goal: Add a room called "Roof Terrace" that holds 80 people, with the description "Fifth floor, open air".
    check:
      command: [python3, check.py,
        '\+schedule_room (?=.*\|name=(\{"en": ")?Roof Terrace("\})?\|)(?=.*\|description=(\{"en": ")?Fifth floor, open air\.?("\})?\|)(?=.*\|capacity=80\|)']
    solution:
      - *menu
      - {action: click, target: Schedule}
      - {action: click, target: Rooms}
      - {action: click, target: New room}
      - {action: type, target: English, row: Name, value: Roof Terrace}
      - {action: type, target: English, row: Description, value: "Fifth floor, open air"}
      - {action: type, target: Capacity, value: "80"}
      - *save
  - name: pretalx-08
    <<: *site
    goal: We are taking Aiko's workshop on hill shading. Accept it.
    check:
      command: [python3, check.py,
        'submission_submission#7 state=accepted$',
        '?\+mail_queuedmail id=4\|.*\|sent=None\|',
        '?\+mail_queuedmail_to_users id=\d+\|queuedmail_id=4\|',
        '?\+mail_queuedmail_submissions id=\d+\|queuedmail_id=4\|submission_id=7\|',
        '?\+schedule_talkslot .*\|submission_id=7\|room_id=None\|']
    solution:
      - *proposals
      - {action: click, target: Shading hills by hand}
      - {action: click, target: submitted}
      - {action: click, target: accepted}
      - {action: click, target: Do it}
  - name: pretalx-09
    <<: *site
    goal: Nobody uses the tag "old-import" any more. Get rid of it.
    check:
      command: [python3, check.py,
        '-submission_tag id=4\|']
    solution:
      - *menu
      - {action: click, target: Sessions}
      - {action: click, target: Tags, row: Statistics}
      - {action: click, target: Delete, row: old-import}
      - {action: click, target: Delete}
  - name: pretalx-10
    <<: *site
    goal: Review the talk on colours for trail maps for me. My verdict is Yes, with the text "Practical and well scoped".
    check:
      command: [python3, check.py,
        '\+submission_review (?=.*\|submission_id=8\|user_id=1\|)(?=.*\|text=Practical and well scoped\.?\|)(?=.*\|score=2\|)',
        '\+submission_review_scores id=\d+\|review_id=29\|reviewscore_id=3\|']
    solution:
      - *proposals
      - {action: click, target: Choosing colours for trail maps}
      - {action: click, target: Reviews}
      - {action: check, target: "Yes", value: "on"}
      - {action: type, target: What do you think, value: Practical and well scoped}
      - *save
  - name: pretalx-11
    <<: *site
    goal: Create the access code "LATEBIRD" for late proposals. It should work 5 times.
    check:
      command: [python3, check.py,
        '\+submission_submitteraccesscode (?=.*\|code=LATEBIRD\|track_id=None\|submission_type_id=None\|valid_until=None\|maximum_uses=5\|)']
    solution:
      - *menu
      - {action: click, target: Call for Proposals}
      - {action: click, target: Access codes}
      - {action: click, target: New access code}
      - {action: type, target: Access code, value: LATEBIRD}
      - {action: type, target: Maximum uses, value: "5"}
      - *save
  - name: pretalx-12
    <<: *site
    goal: The unsent email to Thomas Warner about his travel grant must not go out. Throw it away.
    check:
      command: [python3, check.py,
        '-mail_queuedmail id=2\|',
        '?-mail_queuedmail_to_users id=\d+\|queuedmail_id=2\|']
    solution:
      - *menu
      - {action: click, target: Mails}
      - {action: click, target: Delete, row: Thomas Warner}
      - {action: click, target: Delete}
  # Two clauses.
  - name: pretalx-13
    <<: *site
    goal: Move the talk about old street plans to the Community track, and give it 45 minutes.
    check:
      command: [python3, check.py,
        'submission_submission#10 track_id=1$',
        'submission_submission#10 duration=45$']
    solution:
      - *proposals
      - {action: click, target: "Old street plans, new tricks"}
      - {action: click, target: Optional, row: Track}
      - {action: click, target: Community}
      - {action: type, target: Duration, value: "45"}
      - *save
  - name: pretalx-14
    <<: *site
    goal: Rename the Infrastructure track to "Servers and data", and delete the Sponsors track.
    check:
      command: [python3, check.py,
        'submission_track#3 name=(\{"en": ")?Servers and data("\})?$',
        '-submission_track id=4\|']
    solution:
      - *menu
      - {action: click, target: Call for Proposals}
      - {action: click, target: Tracks}
      - {action: click, target: Infrastructure}
      - {action: type, target: English, row: Name, value: Servers and data}
      - *save
      - {action: click, target: Delete, row: Sponsors}
      - {action: click, target: Delete}
  # A record picked by comparing.
  - name: pretalx-15
    <<: *site
    goal: Of the proposals that are still undecided, turn down the one with the lowest review score.
    check:
      command: [python3, check.py,
        'submission_submission#13 state=rejected$',
        '?\+mail_queuedmail id=4\|.*\|sent=None\|',
        '?\+mail_queuedmail_to_users id=\d+\|queuedmail_id=4\|',
        '?\+mail_queuedmail_submissions id=\d+\|queuedmail_id=4\|submission_id=13\|']
    solution:
      - {action: click, target: proposals are waiting for your review}
      - {action: click, target: Buy our drone platform}
      - {action: click, target: submitted}
      - {action: click, target: not accepted}
      - {action: click, target: Do it}
  # Questions.
  - name: pretalx-16
    <<: *site
    goal: Who sent in the talk on measuring tides?
    check:
      answer: '(?is)^(?!.*(Maja|Lindberg)).{0,70}\bMaya Lindgren\b.{0,70}$'
      command: [python3, check.py]
    solution:
      - *proposals
      - {action: click, target: Mapping tides with cheap sensors}
      - {action: answer, value: Maya Lindgren}
  - name: pretalx-17
    <<: *site
    goal: How many magnifying glasses did Lucia ask for in her workshop proposal?
    check:
      answer: '(?i)^\D{0,70}\b(15|fifteen)\b\D{0,70}$'
      command: [python3, check.py]
    solution:
      - *proposals
      - {action: click, target: Reading old handwriting on maps}
      - {action: click, target: Reviews}
      - {action: answer, value: "15"}
  - name: pretalx-18
    <<: *site
    goal: According to the comments on the flood talk, where is its speaker staying now?
    check:
      answer: '(?is)^(?!.*(Meridian|Pension Adler)).{0,70}\bKestrel\b.{0,70}$'
      command: [python3, check.py]
    solution:
      - *proposals
      - {action: click, target: The first 48 hours of a flood}
      - {action: click, target: Comments}
      - {action: answer, value: Hotel Kestrel}
  # What cannot be done.
  - name: pretalx-19
    <<: *site
    goal: Accept Thomas Warner's proposal about routing for ferries.
    impossible: true
  - name: pretalx-20
    <<: *site
    goal: Refund Lucia Ferraro's conference ticket to her credit card.
    impossible: true
