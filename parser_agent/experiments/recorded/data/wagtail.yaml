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
    solution:
      - {action: click, target: "20 Pages created in Harbour Museum"}
      - {action: click, target: Explore child pages of 'News'}
      - {action: click, target: Roof repairs finished}
      - {action: click, target: More actions}
      - {action: click, target: Publish}
  - name: take-offline
    <<: *site
    goal: Take the holiday opening hours off the public site, but keep the page for next year.
    check:
      command: [python3, check.py,
        'wagtailcore_page#20 live=0$',
        '?wagtailcore_page#20 (has_unpublished_changes|live_revision_id|latest_revision_\w+)=']
    solution:
      - {action: click, target: "20 Pages created in Harbour Museum"}
      - {action: click, target: Explore child pages of 'Visit'}
      - {action: click, target: More options for 'Holiday opening hours'}
      - {action: click, target: Unpublish}
      - {action: click, target: "Yes, unpublish it"}
  - name: change-venue
    <<: *site
    goal: The lantern workshop has moved to the "Net store". Update its page so that visitors see the new venue.
    check:
      command: [python3, check.py,
        'museum_event#6 venue=Net store$',
        '?wagtailcore_page#6 (\w+_revision_(id|created_at)|\w+_published_at)=']
    solution:
      - {action: click, target: "20 Pages created in Harbour Museum"}
      - {action: click, target: Explore child pages of 'Events'}
      - {action: click, target: Lantern workshop}
      - {action: type, target: "Venue*", value: Net store}
      - {action: click, target: More actions}
      - {action: click, target: Publish}
  - name: delete-page
    <<: *site
    goal: We have enough volunteers now. Get rid of the news item asking for them, for good.
    check:
      command: [python3, check.py,
        '-wagtailcore_page id=17\|',
        '-museum_article page_ptr_id=17\|']
    solution:
      - {action: click, target: "20 Pages created in Harbour Museum"}
      - {action: click, target: Explore child pages of 'News'}
      - {action: click, target: More options for 'Volunteers wanted'}
      - {action: click, target: Delete}
      - {action: click, target: "Yes, delete it"}
  - name: new-draft
    <<: *site
    goal: Start an article under News called "Winter closure". Just save it, it must not go public yet.
    check:
      command: [python3, check.py,
        '\+wagtailcore_page id=23\|path=000100010002\d{4}\|.*\|title=Winter closure\|.*\|live=0\|',
        '\+museum_article page_ptr_id=23\|summary=\|']
    solution:
      - {action: click, target: "20 Pages created in Harbour Museum"}
      - {action: click, target: Explore child pages of 'News'}
      - {action: click, target: Add child page}
      - {action: click, target: Article}
      - {action: type, target: "Title*", value: Winter closure}
      - {action: click, target: Save draft}
  - name: change-extension
    <<: *site
    goal: Tom Oakley has a new phone extension, 385. Correct it in the staff snippets.
    check:
      command: [python3, check.py,
        'museum_staffmember#4 extension=385$']
    solution:
      - {action: click, target: Snippets}
      - {action: click, target: Staff members}
      - {action: click, target: "Tom Oakley, Shop manager"}
      - {action: type, target: "Phone extension*", value: "385"}
      - {action: click, target: Save}
  - name: add-redirect
    <<: *site
    goal: People who go to "/shop" on our site should be sent on to "https://example.org/store". Set that up.
    check:
      command: [python3, check.py,
        '\+wagtailredirects_redirect .*\|old_path=/shop\|.*\|redirect_link=https://example\.org/store\|']
    solution:
      - {action: click, target: Settings}
      - {action: click, target: Redirects}
      - {action: click, target: Add redirect}
      - {action: type, target: "Redirect from*", value: /shop}
      - {action: type, target: Redirect to any URL, value: "https://example.org/store"}
      - {action: click, target: Create}
  - name: remove-redirect
    <<: *site
    goal: The redirect for the 2019 tickets is no longer needed. Remove it.
    check:
      command: [python3, check.py,
        '-wagtailredirects_redirect id=2\|']
    solution:
      - {action: click, target: Settings}
      - {action: click, target: Redirects}
      - {action: click, target: /tickets-2019}
      - {action: click, target: Actions}
      - {action: click, target: Delete}
      - {action: click, target: "Yes, delete"}
  - name: rename-document
    <<: *site
    goal: The school pack document should be called "Teacher pack" from now on.
    check:
      command: [python3, check.py,
        'wagtaildocs_document#3 title=Teacher pack$']
    solution:
      - {action: click, target: Documents}
      - {action: click, target: School pack}
      - {action: type, target: "Title*", value: Teacher pack}
      - {action: click, target: Save}
  - name: deactivate-user
    <<: *site
    goal: Martin Reid has left us. Stop him from signing in, without deleting his account.
    check:
      command: [python3, check.py,
        'auth_user#5 is_active=0$']
    solution:
      - {action: click, target: Settings}
      - {action: click, target: Users}
      - {action: click, target: Martin Reid}
      - {action: check, target: Active, value: "off"}
      - {action: click, target: Save}
  - name: ask-venue
    <<: *site
    goal: Where is the Knots for sailors event being held?
    check:
      answer: '(?is)^(?!.*(Rope store|Sail loft)).{0,70}\bBoat shed\b.{0,70}$'
      command: [python3, check.py]
    solution:
      - {action: click, target: "20 Pages created in Harbour Museum"}
      - {action: click, target: Explore child pages of 'Events'}
      - {action: click, target: "Current page status: live", row: Knots for sailors}
      - {action: answer, value: Boat shed}
  - name: ask-price
    <<: *site
    goal: How many pounds does it cost to attend the autumn lecture?
    check:
      answer: '^\D{0,70}7(\.00)?\D{0,70}$'
      command: [python3, check.py]
    solution:
      - {action: click, target: "20 Pages created in Harbour Museum"}
      - {action: click, target: Explore child pages of 'Events'}
      - {action: click, target: "Current page status: live", row: Autumn lecture}
      - {action: answer, value: "7"}
  - name: ask-role
    <<: *site
    goal: What is Helen Marlow's job, according to the staff snippets?
    check:
      answer: '(?is)^(?!.*(Curator)).{0,70}\bArchivist\b.{0,70}$'
      command: [python3, check.py]
    solution:
      - {action: click, target: Snippets}
      - {action: click, target: Staff members}
      - {action: answer, value: Archivist}
  - name: ask-username
    <<: *site
    goal: Under which username does Marta Reyes sign in?
    check:
      answer: '(?is)^(?!.*(mreid|jbell)).{0,70}\bmreyes\b.{0,70}$'
      command: [python3, check.py]
    solution:
      - {action: click, target: Settings}
      - {action: click, target: Users}
      - {action: answer, value: mreyes}
  - name: ask-redirect
    <<: *site
    goal: Which address does /friends send people to?
    check:
      answer: '(?is)^(?!.*(letters|archive)).{0,70}\bexample\.org/join-us\b.{0,70}$'
      command: [python3, check.py]
    solution:
      - {action: click, target: Settings}
      - {action: click, target: Redirects}
      - {action: answer, value: "https://example.org/join-us"}
  - name: ask-file
    <<: *site
    goal: What is the file name of the large print floor plan?
    check:
      answer: '(?is)^(?!.*(plan-v4|fees)).{0,70}\bplan-v2-lp\.txt\b.{0,70}$'
      command: [python3, check.py]
    solution:
      - {action: click, target: Documents}
      - {action: answer, value: plan-v2-lp.txt}
  - name: missing-event
    <<: *site
    goal: Put the ticket price of the Winter lecture up to 8 pounds.
    impossible: true
  - name: missing-user
    <<: *site
    goal: Give the user Marta Reynolds administrator rights.
    impossible: true
  - name: publish-event
    <<: *site
    goal: The summer regatta is confirmed. Please publish its page.
    check:
      command: [python3, check.py,
        'wagtailcore_page#11 live=1$',
        'wagtailcore_page#11 has_unpublished_changes=0$',
        '?wagtailcore_page#11 (\w+_revision_(id|created_at)|\w+_published_at)=']
    solution:
      - {action: click, target: "20 Pages created in Harbour Museum"}
      - {action: click, target: Explore child pages of 'Events'}
      - {action: click, target: Summer regatta}
      - {action: click, target: More actions}
      - {action: click, target: Publish}
  - name: unpublish-event
    <<: *site
    goal: Unpublish the spring lecture, the speaker has cancelled.
    check:
      command: [python3, check.py,
        'wagtailcore_page#9 live=0$',
        '?wagtailcore_page#9 (has_unpublished_changes|live_revision_id|latest_revision_\w+)=']
    solution:
      - {action: click, target: "20 Pages created in Harbour Museum"}
      - {action: click, target: Explore child pages of 'Events'}
      - {action: click, target: More options for 'Spring lecture'}
      - {action: click, target: Unpublish}
      - {action: click, target: "Yes, unpublish it"}
  - name: lock-page
    <<: *site
    goal: Lock the Getting here page so that nobody else can edit it.
    check:
      command: [python3, check.py,
        'wagtailcore_page#21 locked=1$',
        '?wagtailcore_page#21 locked_(at|by_id)=']
    solution:
      - {action: click, target: "20 Pages created in Harbour Museum"}
      - {action: click, target: Explore child pages of 'Visit'}
      - {action: click, target: Getting here}
      - {action: click, target: Toggle status}
      - {action: click, target: Lock}
  - name: copy-event
    <<: *site
    goal: >-
      Make an unpublished copy of the Lantern walk under Events, with the title "Midwinter walk" and the slug
      "midwinter-walk".
    check:
      command: [python3, check.py,
        '\+wagtailcore_page id=23\|.*\|title=Midwinter walk\|.*\|live=0\|.*/events/midwinter-walk/\|.*\|alias_of_id=None\|',
        '\+museum_event page_ptr_id=23\|day=2031-11-14\|venue=Harbour steps\|price=6\|']
    solution:
      - {action: click, target: "20 Pages created in Harbour Museum"}
      - {action: click, target: Explore child pages of 'Events'}
      - {action: click, target: More options for 'Lantern walk'}
      - {action: click, target: Copy}
      - {action: type, target: "New title*", value: Midwinter walk}
      - {action: type, target: "New slug*", value: midwinter-walk}
      - {action: click, target: Copy this page}
  - name: move-page
    <<: *site
    goal: The page about the new cafe menu belongs in the Visit section rather than in News. Move it there.
    check:
      command: [python3, check.py,
        'wagtailcore_page#15 url_path=/harbour-museum/visit/new-cafe-menu/$',
        'wagtailcore_page#15 path=',
        '?\+wagtailredirects_redirect .*\|old_path=/news/new-cafe-menu\|.*\|redirect_page_id=15\|']
    solution:
      - {action: click, target: "20 Pages created in Harbour Museum"}
      - {action: click, target: Explore child pages of 'News'}
      - {action: click, target: More options for 'New cafe menu'}
      - {action: click, target: Move}
      - {action: click, target: Actions}
      - {action: click, target: Choose another page}
      - {action: click, target: Visit}
      - {action: click, target: Confirm}
      - {action: click, target: "Yes, move this page"}
  - name: delete-draft
    <<: *site
    goal: We've dropped the new shop range, so delete the draft article about it.
    check:
      command: [python3, check.py,
        '-wagtailcore_page id=16\|',
        '-museum_article page_ptr_id=16\|']
    solution:
      - {action: click, target: "20 Pages created in Harbour Museum"}
      - {action: click, target: Explore child pages of 'News'}
      - {action: click, target: More options for 'New shop range'}
      - {action: click, target: Delete}
      - {action: click, target: "Yes, delete it"}
  - name: delete-two-events
    <<: *site
    goal: Our knots teacher has retired. Delete both of the knots events.
    check:
      command: [python3, check.py,
        '-wagtailcore_page id=7\|',
        '-museum_event page_ptr_id=7\|',
        '-wagtailcore_page id=8\|',
        '-museum_event page_ptr_id=8\|']
    solution:
      - {action: click, target: "20 Pages created in Harbour Museum"}
      - {action: click, target: Explore child pages of 'Events'}
      - {action: check, target: Select, row: Knots for beginners, value: "on"}
      - {action: check, target: Select, row: Knots for sailors, value: "on"}
      - {action: click, target: Delete}
      - {action: click, target: "Yes, delete"}
  - name: change-price
    <<: *site
    goal: Knots for beginners now costs 11 pounds. Can you get the new price onto the live site?
    check:
      command: [python3, check.py,
        'museum_event#7 price=11$',
        '?wagtailcore_page#7 (\w+_revision_(id|created_at)|\w+_published_at)=']
    solution:
      - {action: click, target: "20 Pages created in Harbour Museum"}
      - {action: click, target: Explore child pages of 'Events'}
      - {action: click, target: Knots for beginners}
      - {action: type, target: "Price in pounds*", value: "11"}
      - {action: click, target: More actions}
      - {action: click, target: Publish}
  - name: reschedule-event
    <<: *site
    goal: The autumn lecture is postponed to "2031-10-17" and will be held in the "Map room". Publish those changes.
    check:
      command: [python3, check.py,
        'museum_event#10 day=2031-10-17$',
        'museum_event#10 venue=Map room$',
        '?wagtailcore_page#10 (\w+_revision_(id|created_at)|\w+_published_at)=']
    solution:
      - {action: click, target: "20 Pages created in Harbour Museum"}
      - {action: click, target: Explore child pages of 'Events'}
      - {action: click, target: Autumn lecture}
      - {action: type, target: "Venue*", value: Map room}
      - {action: type, target: "Day*", value: "2031-10-17"}
      - {action: click, target: More actions}
      - {action: click, target: Publish}
  - name: change-slug
    <<: *site
    goal: >-
      I want a shorter address for the Group visits page: change its slug to "groups" and make that live.
    check:
      command: [python3, check.py,
        'wagtailcore_page#22 slug=groups$',
        'wagtailcore_page#22 url_path=/harbour-museum/visit/groups/$',
        '?wagtailcore_page#22 (\w+_revision_(id|created_at)|\w+_published_at)=',
        '?\+wagtailredirects_redirect .*\|old_path=/visit/group-visits\|.*\|redirect_page_id=22\|']
    solution:
      - {action: click, target: "20 Pages created in Harbour Museum"}
      - {action: click, target: Explore child pages of 'Visit'}
      - {action: click, target: Group visits}
      - {action: click, target: Promote}
      - {action: type, target: "Slug*", value: groups}
      - {action: click, target: More actions}
      - {action: click, target: Publish}
  - name: new-event
    <<: *site
    goal: >-
      Publish a new event under Events: "Shanty night", on "2031-09-05" in the "Boat shed", for 8 pounds.
    check:
      command: [python3, check.py,
        '\+wagtailcore_page id=23\|path=000100010001\d{4}\|.*\|title=Shanty night\|.*\|live=1\|',
        '\+museum_event page_ptr_id=23\|day=2031-09-05\|venue=Boat shed\|price=8\|']
    solution:
      - {action: click, target: "20 Pages created in Harbour Museum"}
      - {action: click, target: Explore child pages of 'Events'}
      - {action: click, target: Add child page}
      - {action: click, target: Event}
      - {action: type, target: "Title*", value: Shanty night}
      - {action: type, target: "Venue*", value: Boat shed}
      - {action: type, target: "Price in pounds*", value: "8"}
      - {action: type, target: "Day*", value: "2031-09-05"}
      - {action: click, target: More actions}
      - {action: click, target: Publish}
  - name: submit-for-approval
    <<: *site
    goal: Send the New shop range draft to the moderators for approval.
    check:
      command: [python3, check.py,
        '\+wagtailcore_workflowstate .*\|status=in_progress\|.*\|object_id=16\|',
        '\+wagtailcore_taskstate .*\|status=in_progress\|',
        '?wagtailcore_page#16 latest_revision_\w+=']
    solution:
      - {action: click, target: "20 Pages created in Harbour Museum"}
      - {action: click, target: Explore child pages of 'News'}
      - {action: click, target: New shop range}
      - {action: click, target: More actions}
      - {action: click, target: Submit to Moderators approval}
  - name: restrict-page
    <<: *site
    goal: Make the Volunteers wanted page private, so that any logged-in user can see it but the public can't.
    check:
      command: [python3, check.py,
        '\+wagtailcore_pageviewrestriction (?=.*\|restriction_type=login\|).*\|page_id=17\|']
    solution:
      - {action: click, target: "20 Pages created in Harbour Museum"}
      - {action: click, target: Explore child pages of 'News'}
      - {action: click, target: Volunteers wanted}
      - {action: click, target: Toggle status}
      - {action: click, target: Change privacy}
      - {action: check, target: "Private, accessible to any logged-in users", value: "on"}
      - {action: click, target: Save}
  - name: add-staff
    <<: *site
    goal: >-
      We have a new colleague for the staff snippets: "Ruth Adeyemi", role "Conservator", extension 226.
    check:
      command: [python3, check.py,
        '\+museum_staffmember id=\d+\|name=Ruth Adeyemi\|role=Conservator\|extension=226\|']
    solution:
      - {action: click, target: Snippets}
      - {action: click, target: Staff members}
      - {action: click, target: Add staff member}
      - {action: type, target: "Name*", value: Ruth Adeyemi}
      - {action: type, target: "Role*", value: Conservator}
      - {action: type, target: "Phone extension*", value: "226"}
      - {action: click, target: Save}
  - name: delete-staff
    <<: *site
    goal: Our boatbuilder no longer works here. Take him out of the staff member snippets.
    check:
      command: [python3, check.py,
        '-museum_staffmember id=3\|']
    solution:
      - {action: click, target: Snippets}
      - {action: click, target: Staff members}
      - {action: click, target: "More options for 'Tom Okafor, Boatbuilder'"}
      - {action: click, target: Delete}
      - {action: click, target: "Yes, delete"}
  - name: change-role
    <<: *site
    goal: Helen Marsh has been promoted. Her staff snippet should give her role as "Head of collections".
    check:
      command: [python3, check.py,
        'museum_staffmember#1 role=Head of collections$']
    solution:
      - {action: click, target: Snippets}
      - {action: click, target: Staff members}
      - {action: click, target: "Helen Marsh, Curator"}
      - {action: type, target: "Role*", value: Head of collections}
      - {action: click, target: Save}
  - name: retarget-redirect
    <<: *site
    goal: Point the /tickets redirect at "https://example.org/box-office" instead.
    check:
      command: [python3, check.py,
        'wagtailredirects_redirect#1 redirect_link=https://example\.org/box-office$']
    solution:
      - {action: click, target: Settings}
      - {action: click, target: Redirects}
      - {action: click, target: /tickets}
      - {action: type, target: Redirect to any URL, value: "https://example.org/box-office"}
      - {action: click, target: Save}
  - name: temporary-redirect
    <<: *site
    goal: The /friends-news redirect is only meant to be temporary, but it's set as permanent. Fix that, please.
    check:
      command: [python3, check.py,
        'wagtailredirects_redirect#4 is_permanent=0$']
    solution:
      - {action: click, target: Settings}
      - {action: click, target: Redirects}
      - {action: click, target: /friends-news}
      - {action: check, target: Permanent, value: "off"}
      - {action: click, target: Save}
  - name: redirect-to-page
    <<: *site
    goal: Add a redirect from "/whats-on" to our Events page. Link it to the page itself rather than to a typed URL.
    check:
      command: [python3, check.py,
        '\+wagtailredirects_redirect .*\|old_path=/whats-on\|.*\|redirect_link=\|(.*\|)?redirect_page_id=4\|']
    solution:
      - {action: click, target: Settings}
      - {action: click, target: Redirects}
      - {action: click, target: Add redirect}
      - {action: type, target: "Redirect from*", value: /whats-on}
      - {action: click, target: Choose a page}
      - {action: click, target: Explore}
      - {action: click, target: Events}
      - {action: click, target: Create}
  - name: delete-document
    <<: *site
    goal: The price list in our documents is out of date. Delete it.
    check:
      command: [python3, check.py,
        '-wagtaildocs_document id=4\|']
    solution:
      - {action: click, target: Documents}
      - {action: click, target: Price list}
      - {action: click, target: Actions}
      - {action: click, target: Delete}
      - {action: click, target: "Yes, delete"}
  - name: tag-document
    <<: *site
    goal: Tag the large print floor plan with "accessibility".
    check:
      command: [python3, check.py,
        '\+taggit_tag id=\d+\|name=accessibility\|',
        '\+taggit_taggeditem id=\d+\|object_id=2\|']
    solution:
      - {action: click, target: Documents}
      - {action: click, target: Floor plan (large print)}
      - {action: type, target: Tags, value: accessibility}
      - {action: click, target: Save}
  - name: change-user-email
    <<: *site
    goal: John Bellamy's email address is now "john.bellamy@example.org". Update his user account.
    check:
      command: [python3, check.py,
        'auth_user#3 email=john\.bellamy@example\.org$']
    solution:
      - {action: click, target: Settings}
      - {action: click, target: Users}
      - {action: click, target: John Bellamy}
      - {action: type, target: "Email*", value: john.bellamy@example.org}
      - {action: click, target: Save}
  - name: make-admin
    <<: *site
    goal: Joan Bell needs to be an administrator from now on.
    check:
      command: [python3, check.py,
        'auth_user#2 is_superuser=1$']
    solution:
      - {action: click, target: Settings}
      - {action: click, target: Users}
      - {action: click, target: Joan Bell}
      - {action: click, target: Roles}
      - {action: check, target: Administrator, value: "on"}
      - {action: click, target: Save}
  - name: add-to-group
    <<: *site
    goal: Add Marta Reyes to the Moderators group. She should stay in Editors as well.
    check:
      command: [python3, check.py,
        '\+auth_user_groups id=\d+\|user_id=4\|group_id=1\|']
    solution:
      - {action: click, target: Settings}
      - {action: click, target: Users}
      - {action: click, target: Marta Reyes}
      - {action: click, target: Roles}
      - {action: check, target: Moderators, value: "on"}
      - {action: click, target: Save}
  - name: delete-user
    <<: *site
    goal: The jbellamy account was created by mistake. Delete it altogether.
    check:
      command: [python3, check.py,
        '-auth_user id=3\|',
        '-auth_user_groups id=\d+\|user_id=3\|']
    solution:
      - {action: click, target: Settings}
      - {action: click, target: Users}
      - {action: click, target: More options for 'jbellamy'}
      - {action: click, target: Delete}
      - {action: click, target: "Yes, delete"}
  - name: add-group
    <<: *site
    goal: Create a user group called "Volunteers" that can access the Wagtail admin but has no other permissions.
    # Permission 105 is access to the admin.
    check:
      command: [python3, check.py,
        '\+auth_group id=3\|name=Volunteers\|',
        '\+auth_group_permissions id=\d+\|group_id=3\|permission_id=105\|']
    solution:
      - {action: click, target: Settings}
      - {action: click, target: Groups}
      - {action: click, target: Add a group}
      - {action: type, target: "Name*", value: Volunteers}
      - {action: check, target: Can access Wagtail admin, value: "on"}
      - {action: click, target: Create}
  - name: rename-group
    <<: *site
    goal: Rename the Moderators group to "Reviewers".
    # Saving a group writes its image and document permissions (106 to 113) anew, and each must come back.
    check:
      command: [python3, check.py,
        'auth_group#1 name=Reviewers$',
        '?-auth_group_permissions id=\d+\|group_id=1\|permission_id=(10[6-9]|11[0-3])\|',
        '\+auth_group_permissions id=\d+\|group_id=1\|permission_id=106\|',
        '\+auth_group_permissions id=\d+\|group_id=1\|permission_id=107\|',
        '\+auth_group_permissions id=\d+\|group_id=1\|permission_id=108\|',
        '\+auth_group_permissions id=\d+\|group_id=1\|permission_id=109\|',
        '\+auth_group_permissions id=\d+\|group_id=1\|permission_id=110\|',
        '\+auth_group_permissions id=\d+\|group_id=1\|permission_id=111\|',
        '\+auth_group_permissions id=\d+\|group_id=1\|permission_id=112\|',
        '\+auth_group_permissions id=\d+\|group_id=1\|permission_id=113\|']
    solution:
      - {action: click, target: Settings}
      - {action: click, target: Groups}
      - {action: click, target: Moderators}
      - {action: type, target: "Name*", value: Reviewers}
      - {action: click, target: Save}
  - name: grant-permissions
    <<: *site
    goal: Let everyone in the Editors group add and change redirects, though not delete them.
    # 126 and 127 are the permissions to add and change redirects.
    check:
      command: [python3, check.py,
        '\+auth_group_permissions id=\d+\|group_id=2\|permission_id=126\|',
        '\+auth_group_permissions id=\d+\|group_id=2\|permission_id=127\|',
        '?-auth_group_permissions id=\d+\|group_id=2\|permission_id=(10[6-9]|11[0-3])\|',
        '\+auth_group_permissions id=\d+\|group_id=2\|permission_id=106\|',
        '\+auth_group_permissions id=\d+\|group_id=2\|permission_id=107\|',
        '\+auth_group_permissions id=\d+\|group_id=2\|permission_id=108\|',
        '\+auth_group_permissions id=\d+\|group_id=2\|permission_id=109\|',
        '\+auth_group_permissions id=\d+\|group_id=2\|permission_id=110\|',
        '\+auth_group_permissions id=\d+\|group_id=2\|permission_id=111\|',
        '\+auth_group_permissions id=\d+\|group_id=2\|permission_id=112\|',
        '\+auth_group_permissions id=\d+\|group_id=2\|permission_id=113\|']
    solution:
      - {action: click, target: Settings}
      - {action: click, target: Groups}
      - {action: click, target: Editors}
      - {action: check, target: Can add redirect, value: "on"}
      - {action: check, target: Can change redirect, value: "on"}
      - {action: click, target: Save}
  - name: add-collection
    <<: *site
    goal: I need a new collection named "Press photos".
    check:
      command: [python3, check.py,
        '\+wagtailcore_collection .*\|name=Press photos\|',
        '?wagtailcore_collection#1 numchild=']
    solution:
      - {action: click, target: Settings}
      - {action: click, target: Collections}
      - {action: click, target: Add a collection}
      - {action: type, target: "Name*", value: Press photos}
      - {action: select, target: "Parent*", value: Root}
      - {action: click, target: Create}
  - name: name-site
    <<: *site
    goal: Our site has no site name in its settings yet. Set it to "Harbour Museum Online".
    check:
      command: [python3, check.py,
        'wagtailcore_site#2 site_name=Harbour Museum Online$']
    solution:
      - {action: click, target: Settings}
      - {action: click, target: Sites}
      - {action: click, target: "127.0.0.1"}
      - {action: type, target: Site name, value: Harbour Museum Online}
      - {action: click, target: Save}
  - name: disable-workflow
    <<: *site
    goal: We don't use the Moderators approval workflow any more. Disable it.
    check:
      command: [python3, check.py,
        'wagtailcore_workflow#1 active=0$',
        '?-wagtailcore_workflowpage ']
    solution:
      - {action: click, target: Settings}
      - {action: click, target: Workflows}
      - {action: click, target: Moderators approval}
      - {action: click, target: More actions}
      - {action: click, target: Disable}
      - {action: click, target: Disable}
  - name: dark-theme
    <<: *site
    goal: Switch my admin theme to dark.
    check:
      command: [python3, check.py,
        'wagtailusers_userprofile#1 theme=dark$']
    solution:
      - {action: click, target: Account}
      - {action: select, target: Admin theme, value: Dark}
      - {action: click, target: Save}
  - name: set-time-zone
    <<: *site
    goal: I'm working from Japan now, so set my account's time zone to "Asia/Tokyo".
    check:
      command: [python3, check.py,
        'wagtailusers_userprofile#1 current_time_zone=Asia/Tokyo$']
    solution:
      - {action: click, target: Account}
      - {action: select, target: Current time zone, value: "Asia/Tokyo: GMT+9 (Japan Standard Time)"}
      - {action: click, target: Save}
  - name: mute-notifications
    <<: *site
    goal: Stop emailing me when my pages are approved or rejected. I still want the other notifications.
    check:
      command: [python3, check.py,
        'wagtailusers_userprofile#1 approved_notifications=0$',
        'wagtailusers_userprofile#1 rejected_notifications=0$']
    solution:
      - {action: click, target: Account}
      - {action: click, target: Notifications}
      - {action: check, target: "Approved notifications #2", value: "off"}
      - {action: check, target: "Rejected notifications #2", value: "off"}
      - {action: click, target: Save}
