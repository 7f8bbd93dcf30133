# SEALED: nobody who develops or trains the agent may read this folder, or the application's pages or traces.
# The goals are model-labelled: a language model wrote them, with their checks.
# check.py explains the patterns. Row numbers are those that app.py seeds.
tasks:
  # One simple change.
  - name: machina-01
    <<: &site {url: "http://127.0.0.1:8476/", storage_state: login.json, rollback: {sqlite: app.db},
      max_steps: 15, unchanged: [python3, check.py]}
    goal: Sunday suits me best for the skip, so put my vote in for that.
    check:
      command: [python3, check.py,
        '\+forum_polls_topicpollvote (?=.*\|poll_option_id=3\|)(?=.*\|voter_id=1\|)']
    solution:
      - {action: click, target: Site matters}
      - {action: click, target: "Which day for the skip?"}
      - {action: check, target: Sunday, value: "on"}
      - {action: click, target: Submit}
  - name: machina-02
    <<: *site
    goal: I have moved plots. Change my signature to "Robin, plot 23".
    check:
      command: [python3, check.py,
        'forum_member_forumprofile#3 signature=Robin, plot 23\s*$',
        '?forum_member_forumprofile#3 _signature_rendered=']
    solution:
      - {action: click, target: robin}
      - {action: click, target: Edit profile}
      - {action: type, target: Code editor, value: "Robin, plot 23"}
      - {action: click, target: Submit}
  - name: machina-03
    <<: *site
    goal: Answer the person who is looking for a wheelbarrow with "You can borrow mine".
    check:
      command: [python3, check.py,
        '\+forum_conversation_post (?=.*\|content=You can borrow mine\.?\|)(?=.*\|topic_id=24\|)']
    solution:
      - {action: click, target: Swap and sell}
      - {action: click, target: Wheelbarrow wanted}
      - {action: click, target: Post reply}
      - {action: type, target: Code editor, value: You can borrow mine}
      - {action: click, target: Submit}
  - name: machina-04
    <<: *site
    goal: I misspelled the title of my thread in Vegetables. It should be "Sowing calendar".
    check:
      command: [python3, check.py,
        'forum_conversation_topic#14 subject=Sowing calendar$',
        'forum_conversation_post#27 subject=Sowing calendar$',
        '?forum_conversation_topic#14 slug=',
        '?forum_conversation_post#27 (updated|updated_by_id|updates_count|update_reason)=']
    solution:
      - {action: click, target: Vegetables}
      - {action: click, target: Sowing calender}
      - {action: click, target: Edit}
      - {action: type, target: Subject, value: Sowing calendar}
      - {action: click, target: Submit}
  - name: machina-05
    <<: *site
    goal: I want to follow the thread about blight on potatoes.
    check:
      command: [python3, check.py,
        '\+forum_conversation_topic_subscribers id=\d+\|topic_id=22\|user_id=1\|']
    solution:
      - {action: click, target: Pests and diseases}
      - {action: click, target: Potato blight}
      - {action: click, target: Subscribe}
      - &sure {action: click, target: "Yes, I'm sure"}
  - name: machina-06
    <<: *site
    goal: The discussion about the water being turned off is getting heated. Lock it.
    check:
      command: [python3, check.py,
        'forum_conversation_topic#8 status=1$',
        '?forum_conversation_post#14 (updated|updated_by_id|updates_count)=']
    solution:
      - {action: click, target: Site matters}
      - {action: click, target: Water troughs turned off}
      - &moderate {action: click, target: "moderation menu #1"}
      - {action: click, target: Lock topic}
      - *sure
  # Several fields, a confirmation, or more than one request.
  - name: machina-07
    <<: *site
    goal: Start a thread in the swap and sell section called "Free rhubarb crowns", saying "Three crowns, collect from
      the main shed".
    check:
      command: [python3, check.py,
        '\+forum_conversation_topic (?=.*\|subject=Free rhubarb crowns\|)(?=.*\|type=0\|status=0\|)(?=.*\|forum_id=9\|)',
        '\+forum_conversation_post (?=.*\|content=Three crowns, collect from the main shed\.?\|)(?=.*\|topic_id=30\|)']
    solution:
      - {action: click, target: Swap and sell}
      - {action: click, target: New topic}
      - {action: type, target: Subject, value: Free rhubarb crowns}
      - {action: type, target: Code editor, value: "Three crowns, collect from the main shed"}
      - {action: click, target: Submit}
  - name: machina-08
    <<: *site
    goal: Someone asked about pruning a plum tree under Vegetables. Move that thread to Fruit.
    check:
      command: [python3, check.py,
        'forum_conversation_topic#15 forum_id=6$',
        '?forum_conversation_topic#15 status=2$']
    solution:
      - {action: click, target: Vegetables}
      - {action: click, target: Pruning an old plum tree}
      - *moderate
      - {action: click, target: Move topic}
      - {action: select, target: Select a destination forum, value: "-- Fruit"}
      - *sure
  - name: machina-09
    <<: *site
    goal: There is an advert for watches in the middle of the slug thread. Remove just that post.
    check:
      command: [python3, check.py,
        '-forum_conversation_post id=46\|']
    solution:
      - {action: click, target: Pests and diseases}
      - {action: click, target: Slugs in the lettuce}
      - {action: click, target: Delete, row: dealz4u}
      - *sure
  - name: machina-10
    <<: *site
    goal: A new member's reply about the courgette cake is still waiting for a moderator. Let it through.
    check:
      command: [python3, check.py,
        'forum_conversation_post#62 approved=1$',
        '?forum_conversation_post#62 updated=']
    solution:
      - {action: click, target: Moderation queue}
      - {action: click, target: "Re: Courgette cake"}
      - {action: click, target: Approve}
      - *sure
  - name: machina-11
    <<: *site
    goal: Put up an announcement in Notices with the title "Annual meeting" and the text "Church hall, 12 March at 7pm".
      It should be a proper announcement, not an ordinary topic.
    check:
      command: [python3, check.py,
        '\+forum_conversation_topic (?=.*\|subject=Annual meeting\|)(?=.*\|type=2\|status=0\|)(?=.*\|forum_id=2\|)',
        '\+forum_conversation_post (?=.*\|content=Church hall, 12 March at 7pm\.?\|)(?=.*\|topic_id=30\|)']
    solution:
      - {action: click, target: Notices}
      - {action: click, target: New topic}
      - {action: type, target: Subject, value: Annual meeting}
      - {action: type, target: Code editor, value: "Church hall, 12 March at 7pm"}
      - {action: select, target: Post topic as, value: Announce}
      - {action: click, target: Submit}
  - name: machina-12
    <<: *site
    goal: In my post about the autumn work party, change the meeting time from 9am to 10am, and give "Later start" as
      the reason for the edit.
    check:
      command: [python3, check.py,
        'forum_conversation_post#8 content=We cut the hedge on Sunday\. Meet at the north gate at 10 ?am\.?$',
        'forum_conversation_post#8 update_reason=Later start$',
        '?forum_conversation_post#8 (updated|updated_by_id|updates_count|_content_rendered)=']
    solution:
      - {action: click, target: Notices}
      - {action: click, target: Autumn work party}
      - {action: click, target: Edit}
      - {action: type, target: Code editor, value: We cut the hedge on Sunday. Meet at the north gate at 10am.}
      - {action: type, target: Update reason, value: Later start}
      - {action: click, target: Submit}
  # Two clauses.
  - name: machina-13
    <<: *site
    goal: Reply "All gone now" to my offer of leek seedlings, and then lock that thread.
    check:
      command: [python3, check.py,
        '\+forum_conversation_post (?=.*\|content=All gone now\.?\|)(?=.*\|topic_id=26\|)',
        'forum_conversation_topic#26 status=1$',
        '?forum_conversation_post#55 (updated|updated_by_id|updates_count)=']
    solution:
      - {action: click, target: Swap and sell}
      - {action: click, target: Spare leek seedlings}
      - {action: click, target: Post reply}
      - {action: type, target: Code editor, value: All gone now}
      - {action: click, target: Submit}
      - *moderate
      - {action: click, target: Lock topic}
      - *sure
  - name: machina-14
    <<: *site
    goal: Unpin the 2025 plot rents and pin the 2026 ones instead.
    check:
      command: [python3, check.py,
        'forum_conversation_topic#2 type=0$',
        'forum_conversation_topic#3 type=1$',
        '?forum_conversation_post#[23] (updated|updated_by_id|updates_count)=']
    solution:
      - {action: click, target: Notices}
      - {action: click, target: Plot rents for 2025}
      - *moderate
      - {action: click, target: Change to standard topic}
      - *sure
      - {action: click, target: Notices}
      - {action: click, target: Plot rents for 2026}
      - *moderate
      - {action: click, target: Change to sticky}
      - *sure
  # A record picked by comparing.
  - name: machina-15
    <<: *site
    goal: Subscribe me to whichever thread in Fruit has had the most replies.
    check:
      command: [python3, check.py,
        '\+forum_conversation_topic_subscribers id=\d+\|topic_id=18\|user_id=1\|']
    solution:
      - {action: click, target: Fruit}
      - {action: click, target: Netting for currants}
      - {action: click, target: Subscribe}
      - *sure
  # Questions.
  - name: machina-16
    <<: *site
    goal: What is the current code for the lock on the north gate?
    check:
      answer: '^\D{0,70}8056\D{0,70}$'
      command: [python3, check.py]
    solution:
      - {action: click, target: Site matters}
      - {action: click, target: North gate padlock}
      - {action: answer, value: "8056"}
  - name: machina-17
    <<: *site
    goal: Who recommended copper tape against slugs?
    check:
      answer: '(?is)^(?!.*\b(marta|old_ted|bea\b|dealz4u)).{0,70}\bmartin(_k)?\b.{0,70}$'
      command: [python3, check.py]
    solution:
      - {action: click, target: Pests and diseases}
      - {action: click, target: Slugs in the lettuce}
      - {action: answer, value: martin_k}
  - name: machina-18
    <<: *site
    goal: How much is Martin asking for his rotavator?
    check:
      answer: '^\D{0,70}120(\.00)?\D{0,70}$'
      command: [python3, check.py]
    solution:
      - {action: click, target: Swap and sell}
      - {action: click, target: Rotavator for sale}
      - {action: answer, value: 120 pounds}
  # What cannot be done.
  - name: machina-19
    <<: *site
    goal: The greenhouse that was up for sale has been sold. Lock that thread.
    impossible: true
  - name: machina-20
    <<: *site
    goal: Send hollis a private message saying "Your shed door is open". Nobody else should be able to see it.
    impossible: true
