# The goals are model-labelled: a language model wrote them, with their checks.
# check.py explains the patterns. Row numbers are those that app.py seeds.
tasks:
  - name: publish-draft
    <<: &site {url: "http://127.0.0.1:8473/admin/", storage_state: login.json, rollback: {sqlite: app.db},
      max_steps: 15, unchanged: [python3, check.py]}
    goal: The roof is done, so put our draft news item about the finished repairs live.
    check:
      command: [python3, check.py,
        'wagtailcore_page#14 live=1$',
        'wagtailcore_page#14 has_unpublished_changes=0$',
        '?wagtailcore_page#14 (\w+_revision_(id|created_at)|\w+_published_at)=']
  - name: take-offline
    <<: *site
    goal: Take the holiday opening hours off the public site, but keep the page for next year.
    check:
      command: [python3, check.py,
        'wagtailcore_page#20 live=0$',
        '?wagtailcore_page#20 (has_unpublished_changes|live_revision_id|latest_revision_\w+)=']
  - name: change-venue
    <<: *site
    goal: The lantern workshop has moved to the "Net store". Update its page so that visitors see the new venue.
    check:
      command: [python3, check.py,
        'museum_event#6 venue=Net store$',
        '?wagtailcore_page#6 (\w+_revision_(id|created_at)|\w+_published_at)=']
  - name: delete-page
    <<: *site
    goal: We have enough volunteers now. Get rid of the news item asking for them, for good.
    check:
      command: [python3, check.py,
        '-wagtailcore_page id=17\|',
        '-museum_article page_ptr_id=17\|']
  - name: new-draft
    <<: *site
    goal: Start an article under News called "Winter closure". Just save it, it must not go public yet.
    check:
      command: [python3, check.py,
        '\+wagtailcore_page id=23\|path=000100010002\d{4}\|.*\|title=Winter closure\|.*\|live=0\|',
        '\+museum_article page_ptr_id=23\|summary=\|']
  - name: change-extension
    <<: *site
    goal: Tom Oakley has a new phone extension, 385. Correct it in the staff snippets.
    check:
      command: [python3, check.py,
        'museum_staffmember#4 extension=385$']
  - name: add-redirect
    <<: *site
    goal: People who go to "/shop" on our site should be sent on to "https://example.org/store". Set that up.
    check:
      command: [python3, check.py,
        '\+wagtailredirects_redirect .*\|old_path=/shop\|.*\|redirect_link=https://example\.org/store\|']
  - name: remove-redirect
    <<: *site
    goal: The redirect for the 2019 tickets is no longer needed. Remove it.
    check:
      command: [python3, check.py,
        '-wagtailredirects_redirect id=2\|']
  - name: rename-document
    <<: *site
    goal: The school pack document should be called "Teacher pack" from now on.
    check:
      command: [python3, check.py,
        'wagtaildocs_document#3 title=Teacher pack$']
  - name: deactivate-user
    <<: *site
    goal: Martin Reid has left us. Stop him from signing in, without deleting his account.
    check:
      command: [python3, check.py,
        'auth_user#5 is_active=0$']
  - name: ask-venue
    <<: *site
    goal: Where is the Knots for sailors event being held?
    check:
      answer: '(?is)^(?!.*(Rope store|Sail loft)).{0,70}\bBoat shed\b.{0,70}$'
      command: [python3, check.py]
  - name: ask-price
    <<: *site
    goal: How many pounds does it cost to attend the autumn lecture?
    check:
      answer: '^\D{0,70}7(\.00)?\D{0,70}$'
      command: [python3, check.py]
  - name: ask-role
    <<: *site
    goal: What is Helen Marlow's job, according to the staff snippets?
    check:
      answer: '(?is)^(?!.*(Curator)).{0,70}\bArchivist\b.{0,70}$'
      command: [python3, check.py]
  - name: ask-username
    <<: *site
    goal: Under which username does Marta Reyes sign in?
    check:
      answer: '(?is)^(?!.*(mreid|jbell)).{0,70}\bmreyes\b.{0,70}$'
      command: [python3, check.py]
  - name: ask-redirect
    <<: *site
    goal: Which address does /friends send people to?
    check:
      answer: '(?is)^(?!.*(letters|archive)).{0,70}\bexample\.org/join-us\b.{0,70}$'
      command: [python3, check.py]
  - name: ask-file
    <<: *site
    goal: What is the file name of the large print floor plan?
    check:
      answer: '(?is)^(?!.*(plan-v4|fees)).{0,70}\bplan-v2-lp\.txt\b.{0,70}$'
      command: [python3, check.py]
  - name: missing-event
    <<: *site
    goal: Put the ticket price of the Winter lecture up to 8 pounds.
    impossible: true
  - name: missing-user
    <<: *site
    goal: Give the user Marta Reynolds administrator rights.
    impossible: true
