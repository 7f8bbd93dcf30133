# Model-labelled. ../README.md has the format.
application: hubspot_marketing
demonstrations:
- name: '6'
  kind: visit
  steps:
  - {action: wait}
  answer: '10'
  goals:
  - Open <every each of the top landing *pages* on the dashboard>. || all || -
  - Unpublish <every the landing *pages* for the webinar or the newsletter>. || 2,5 || -
  - Clone <every all the top landing *pages* except Free Trial>. || 2,3,4,5 || -
  - How many <count landing *pages* are listed on the performance dashboard>? || all || -
  - How many <count top landing *pages* have "Launch" in the name>? || 3 || -
  - Open <one the landing *page* with the most views>. || all || A+
  - I want to rework <one the worst converting landing *page*>, open it for me. || all || C-
  - Clone <one the landing *page* that collected the most submissions>. || all || B+
  - <which Which landing *page* has the highest conversion rate>? || all || C+
  - How many <count landing *pages* got under ~500~ submissions>? || all || B-
  - Duplicate <every every landing *page* with at least ~8,000~ views>. || all || A+=
- name: '1'
  kind: visit
  steps:
  - {action: click, target: CRM}
  - {action: click, target: Companies}
  answer: '2'
  goals:
  - Assign <every all the *companies* based in California> to Emily Rivera. || 2,4,8 || -
  - Add the note "Invite to the partner day" to <every every consulting *firm* in the CRM>. || 6,8 || -
  - We're splitting territories. Make David Park the owner of <every the *companies* on the East Coast>. || 1,6,7 || -
  - delete <every any *company* located in Chicago or Seattle> || 3,5 || -
  - How many <count *companies* are outside California>? || 1,3,5,6,7 || -
  - Count <count the aerospace *companies* we have on file>. || 4 || -
  - Open <one the *company* with the biggest headcount>. || all || A+
  - Find <one the California *company* with the lowest annual revenue> and assign it to me. || 2,4,8 || B-
  - I added one by mistake, so remove <one the most recently created *company*>. || all || D+
  - <which Which *company* makes the most money per year>? || all || B+
  - Tag <every all *companies* with fewer than ~100~ employees> as "SMB". || all || A-
  - How many <count *companies* have ~3~ or more contacts>? || all || C+=
- name: '2'
  kind: visit
  steps:
  - {action: click, target: CRM}
  - {action: click, target: Contacts}
  answer: '2'
  goals:
  - David is leaving. Reassign <every all of David Park's *contacts*> to Sarah Johnson. || 1,5,11 || -
  - Set <every every *contact* whose lead status is New> to In Progress. || 3,4,5,7,9,11 || -
  - Add <every the *people* with a techflow.com email address> to the VIP Accounts list. || 2,10,18 || -
  - Find <every all *contacts* at the MQL or SQL stage> and add the note "Call before quarter end". || 10,11,12,13,14,15 || -
  - How many <count *contacts* aren't customers yet>? || 1,2,3,4,5,6,7,8,9,10,11,12,13,14,15 || -
  - How many <count of Sarah Johnson's *contacts* have an open deal>? || 16,18 || -
  - Open <one the newest *contact*>. || all || D+
  - Move <one the oldest *contact* still in the Subscriber stage> to Lead. || 3,4,5 || D-
  - Pull up <one the *contact* that has been in the CRM longest> || all || D-
  - <which Which of Michael Chen's *contacts* was added most recently>? || 2,6,9,12,15,17 || D+
  - Delete <every the *contacts* created before ~March 1, 2024~>. || all || D-
  - How many <count *contacts* have been added since ~1 July 2024~>? || all || D+=
- name: page 4
  kind: visit
  steps:
  - {action: click, target: CRM}
  - {action: click, target: Contacts}
  - {action: click, target: '[o77t]'}
  goals:
  - '-'
- name: page 5
  kind: visit
  steps:
  - {action: click, target: CRM}
  - {action: click, target: Deals}
  goals:
  - '-'
- name: '5'
  kind: visit
  steps:
  - {action: click, target: CRM}
  - {action: click, target: Lists}
  answer: '2'
  goals:
  - Export <every all static contact *lists*>. || 3,6,7 || -
  - Clone <every every *list* that isn't static>. || 1,2,4,5 || -
  - Delete <every the *lists* with "Contacts" in their name>. || 1,6 || -
  - For the audit, export <every all of our CRM *lists*>. || all || -
  - How many <count active *lists* do we have>? || 1,2,4,5 || -
  - Count <count the contact *lists* in the CRM>. || all || -
  - Delete <one the smallest contact *list*>. || all || A-
  - Rename <one the biggest static *list*> to "Event audience". || 3,6,7 || A+
  - open <one the *list* created most recently> || all || B+
  - <which Which contact *list* was updated longest ago>? || all || C-
  - How many <count *lists* have more than ~300~ members>? || all || A+
  - Remove <every any static *lists* created before ~2025~>. || 3,6,7 || B-
- name: '7'
  kind: visit
  steps:
  - {action: click, target: '[qrnp]'}
  - {action: click, target: Campaigns}
  answer: '2'
  goals:
  - Mark <every all active *campaigns*> as Completed. || 1,2 || -
  - Hand <every Sarah Johnson's *campaigns*> over to David Park. || 1,2,5 || -
  - Delete <every every *campaign* that shows no revenue>. || 3,4 || -
  - Make me the owner of <every the *campaigns* that aren't finished yet>. || 1,2,4 || -
  - How many <count completed *campaigns* does Sarah own>? || 5 || -
  - Count <count the *campaigns* owned by David or Emily>. || 3,4 || -
  - Clone <one the *campaign* that brought in the most revenue>. || all || D+
  - Pause <one the active *campaign* with the fewest sessions>. || 1,2 || B-
  - Open <one the *campaign* with the earliest start date>. || all || A-
  - <which Which *campaign* generated the most contacts>? || all || C+
  - How many <count *campaigns* drove over ~10,000~ sessions>? || all || B+
  - Reassign <every Sarah's *campaigns* starting on or after ~March 1, 2025~> to Emily Rivera. || 1,2,5 || A+=
- name: '3'
  kind: visit
  steps:
  - {action: click, target: '[qrnp]'}
  - {action: click, target: Social}
  answer: '2'
  goals:
  - Publish <every all scheduled social *posts*> right now. || 5,6 || -
  - Delete <every every social *post* that hasn't been published yet>. || 5,6,10 || -
  - Duplicate <every the social *posts* about the webinar series>. || 3,4 || -
  - We're leaving Meta, please remove <every all our Facebook and Instagram *posts*>. || 4,7,8 || -
  - How many <count LinkedIn *posts* are already published>? || 1,3 || -
  - Count <count the social *posts* that are still drafts>. || 10 || -
  - Repost <one our most liked social *post*>. || all || B+
  - Delete <one the published social *post* with the fewest comments>. || 1,2,3,4,7,8,9 || D-
  - Open <one the oldest social media *post*> || all || A-
  - <which Which social *post* was shared the most>? || all || C+
  - How many <count social *posts* got at least ~150~ likes>? || all || B+=
  - Take down <every the published social *posts* from before ~January 1, 2025~>. || 1,2,3,4,7,8,9 || A-
- name: '4'
  kind: visit
  steps:
  - {action: click, target: '[qrnp]'}
  - {action: click, target: '[s3aj]'}
  answer: '4'
  goals:
  - Delete <every all draft marketing *emails*>. || 2,4,5 || -
  - The launch slipped, so move <every every scheduled *email*> back to Draft. || 1,3 || -
  - Clone <every the marketing *emails* with "Webinar" in the title>. || 3,8 || -
  - Set <every all *emails* with the status Sent> to Archived. || 6,7,8,9 || -
  - How many <count marketing *emails* are not archived>? || 1,2,3,4,5,6,7,8,9 || -
  - How many <count *emails* are either drafts or scheduled>? || 1,2,3,4,5 || -
  - Clone <one the marketing *email* with the best click rate>. || all || D+
  - Open <one the draft *email* that was edited last>. || 2,4,5 || B+
  - Archive <one the sent *email* with the worst open rate>. || 6,7,8,9 || C-
  - <which Which marketing *email* has gone longest without an update>? || all || B-
  - How many <count marketing *emails* had an open rate above ~50%~>? || all || C+
  - Find <every the *emails* with a click rate of ~16%~ or less> and archive them. || all || D-=
