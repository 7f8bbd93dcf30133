# Model-labelled. ../README.md has the format.
application: Zendesk
demonstrations:
- name: '2'
  kind: visit
  steps:
  - {action: wait}
  answer: '2'
  goals:
  - Set <every all open *tickets* in my recent list> to Pending. || 1,2,4 || -
  - Tag <every the recent *tickets* about signing in or authentication> with "access". || 1,2,3 || -
  - Solve <every every recent *ticket* from Maria Garcia> || 4 || -
  - Assign <every the recent *tickets* that aren't open> to me. || 3,5 || -
  - How many <count recent *tickets* are new or open>? || 1,2,3,4 || -
  - Count <count the recent *tickets* about billing>. || 5 || -
  - Open <one the *ticket* that was updated last>. || all || B+
  - Add the note "Following up" to <one the open *ticket* that has gone longest without an update>. || 1,2,4 || B-
  - Close <one the recent *ticket* with the lowest number> || all || A-
  - <which Which of the recent *tickets* has the highest ID>? || all || A+
  - Raise the priority to High on <every open *tickets* not updated for over ~4 hours~>. || 1,2,4 || B-
  - How many <count recent *tickets* changed in the last ~6 hours~>? || all || B+
- name: '3'
  kind: visit
  steps:
  - {action: click, target: Organizations}
  answer: '1'
  goals:
  - Add the note "Premium SLA" to <every all enterprise *organizations*>. || 1,3 || -
  - Tag <every every *company* whose domain isn't a .com> as "verify". || 2,4,5 || -
  - 'They get a discount now: add the tag "discount" to <every the nonprofit or startup *orgs*>. || 2,5 || -'
  - Export <every the *organizations* with "Tech" in their name> || 2,5 || -
  - How many <count *organizations* are key accounts>? || 1 || -
  - Count <count the customer *companies* without the enterprise tag>. || 2,4,5 || -
  - Open <one the *organization* with the most tickets>. || all || B+
  - Tag <one the enterprise *org* with the fewest users> as "upsell" || 1,3 || A-
  - Add the note "Book a review" to <one the *company* with the largest number of users>. || all || A+
  - <which Which enterprise *organization* has filed the fewest tickets>? || 1,3 || B-
  - Delete <every any *organizations* with fewer than ~2~ users>. || all || A-
  - How many <count *organizations* have ~3~ or more tickets>? || all || B+=
- name: '4'
  kind: visit
  steps:
  - {action: click, target: Organizations}
  - {action: click, target: '[zxdo]'}
  answer: '3'
  goals:
  - Assign <every all of TechStart's *tickets*> to Sarah. || all || -
  - Reopen <every the TechStart *tickets* that are on hold>. || 3 || -
  - Set <every TechStart Inc's new or pending *tickets*> to Open || 1,4 || -
  - Tag <every any feature *requests* from TechStart> with "roadmap". || 2 || -
  - How many <count TechStart *tickets* aren't on hold>? || 1,2,4 || -
  - Count <count the *tickets* TechStart raised about invoices>. || 1 || -
  - Open <one TechStart's most recently updated *ticket*>. || all || A+
  - Add the note "Sorry for the wait" to <one the stalest *ticket* of TechStart Inc>. || all || A-
  - Solve <one the last updated TechStart *ticket* that isn't new> || 1,2,3 || A+
  - <which Which TechStart *ticket* has gone the longest without an update>? || all || A-
  - Escalate <every TechStart *tickets* untouched for ~3 days~ or more>. || all || A-=
  - How many <count *tickets* from TechStart were updated in the past ~2 days~>? || all || A+
- name: '1'
  kind: visit
  steps:
  - {action: click, target: Unassigned tickets}
  answer: '1'
  goals:
  - Assign <every all unassigned *tickets*> to me. || all || -
  - Move <every the unassigned Tier 1 *tickets*> to Tier 2 Support. || 2,3 || -
  - Set <every any unassigned low priority *tickets*> to Normal || 3 || -
  - Add the note "On it" to <every every unassigned *request* from Nina or Chris>. || 1,2 || -
  - How many <count unassigned *tickets* aren't high priority>? || 2,3 || -
  - Count <count the unassigned *tickets* about single sign-on>. || 1 || -
  - Take <one the unassigned *ticket* that has been waiting longest>. || all || B-
  - Open <one the most recently updated unassigned *ticket*> || all || C+
  - Give <one the newest unassigned Tier 1 *request*> to Sarah. || 2,3 || B+
  - <which Which unassigned *ticket* has the lowest ID>? || all || A-
  - Escalate <every unassigned *tickets* requested more than ~12 hours~ ago>. || all || B-
  - How many <count unassigned *tickets* were updated within the last ~6 hours~>? || all || C+
