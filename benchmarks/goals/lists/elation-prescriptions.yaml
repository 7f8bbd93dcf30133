# Model-labelled. ../README.md has the format.
application: elation-prescriptions
demonstrations:
- name: '2'
  kind: visit
  steps:
  - {action: wait}
  answer: '4'
  goals:
  - Walgreens is closing, so move <every all of James's permanent *prescriptions* filled there> to CVS. || 5,9 || -
  - Renew <every every long-term prescription *medication* he takes at bedtime>. || 3,11 || -
  - Add the note "swallow whole" to <every the permanent Rx *meds* that come as capsules>. || 4,7 || -
  - Discontinue <every any permanent *prescription* that is a controlled substance marked CIV> || 10 || -
  - How many <count permanent Rx *meds* are not filled at Walgreens>? || 1,2,3,4,6,7,8,10,11 || -
  - Count <count the patient's ongoing *prescriptions* taken twice a day>. || 2,10 || -
  - Refill <one the permanent *prescription* that has gone longest since its last fill>. || all || E-
  - Open <one the permanent Rx *med* with the largest quantity>. || all || A+
  - Of the permanent Rx meds, renew <one the Walgreens *one* with the fewest refills left>. || 5,9 || B-
  - <which Which permanent *prescription* was filled most recently>? || all || E+
  - Send a renewal for <every all permanent Rx *meds* with ~1~ refill or fewer>. || all || B-=
  - How many <count permanent *prescriptions* at CVS were last filled after ~Jan 19, 2026~>? || 1,2,3,4,6,7,8,10,11 || E+
- name: '5'
  kind: visit
  steps:
  - {action: wait}
  answer: '5'
  goals:
  - Discontinue <every all over-the-counter *meds* containing vitamin D3 in their name>. || 1,3 || -
  - He says he stopped them, so take <every every OTC *medication* except the aspirin> off the chart. || 1,2,3,4,5 || -
  - Discontinue <every the OTC *meds* taken only as needed>. || 5 || -
  - Add the note "confirmed with patient" to <every each non-prescription *medication* he takes once daily>. || 1,2,4,6 || -
  - How many <count OTC *meds* are tablets>? || 1,3,4,5,6 || -
  - How many <count over-the-counter *medications*> is James on? || all || -
  - Open <one the OTC *med* with the highest quantity>. || all || A+
  - Discontinue <one the over-the-counter *item* with the shortest days supply>. || all || C-
  - Edit <one the vitamin D3 OTC *product* with the longest supply in days>. || 1,3 || C+
  - <which Which OTC *medication* covers the fewest days>? || all || C-
  - Set the quantity to 90 for <every all OTC *meds* with a quantity under ~90~>. || all || A-
  - Count <count the OTC *tablets* with a supply of ~60~ days or more>. || 1,3,4,5,6 || C+=
- name: '6'
  kind: visit
  steps:
  - {action: wait}
  answer: '6'
  goals:
  - The infection has cleared. Discontinue <every all temporary *antibiotics*>. || 1,3 || -
  - Move <every the short-term *meds* filled at CVS> to Walgreens. || 1,2 || -
  - Discontinue <every every temporary *medication*>, reason "course completed". || all || -
  - Make <every any temporary *med* that isn't a capsule> permanent. || 2,3 || -
  - How many <count temporary *medications* went to Rite Aid>? || 3 || -
  - Count <count the short-term *prescriptions* that are tablets from CVS>. || 2 || -
  - Discontinue <one the temporary *med* that was filled longest ago>. || all || E-
  - Renew <one the temporary *medication* with the longest course>. || all || C+
  - Open <one the temporary CVS *prescription* with the smallest quantity>. || 1,2 || A-
  - <which Which temporary *medication* has the highest quantity>? || all || A+
  - Stop <every all temporary *meds* last filled before ~Feb 15, 2026~>. || all || E-
  - How many <count temporary *medications* run for ~7~ days or less>? || all || C-=
- name: '3'
  kind: visit
  steps:
  - {action: click, target: Rx Requests}
  answer: '2'
  goals:
  - Approve <every all pending refill *requests*>. || 1,2,3,4,5,6 || -
  - Deny <every every change *request* from the pharmacy> with the reason "Needs an office visit". || 7,8 || -
  - Find <every the Rx *requests* for gabapentin> and deny them, we're tapering him off. || 3,8 || -
  - approve <every the refill *requests* from CVS, except the lisinopril one> || 2,3,4,6 || -
  - How many <count Rx *requests* are about atorvastatin or omeprazole>? || 2,4,7 || -
  - How many <count pharmacy *requests* did not come from CVS>? || 5 || -
  - Approve <one the oldest Rx *request* in the queue>. || all || A-
  - Deny <one the newest change *request*> and give "Keep as written" as the reason. || 7,8 || A+
  - Please approve <one the refill *request* with the biggest quantity>. || 1,2,3,4,5,6 || C+
  - <which Which refill *request* has the most recent last-dispensed date>? || 1,2,3,4,5,6 || E+
  - Approve <every all Rx *requests* received on or before ~Feb 27, 2026~>. || all || A-=
  - Count <count the refill *requests* from CVS with more than ~3~ refills>. || 1,2,3,4,6 || D+
- name: '4'
  kind: visit
  steps:
  - {action: click, target: Settings}
  answer: '2'
  goals:
  - Delete <every all my metformin prescription *templates*>. || 3,4 || -
  - Set refills to 1 on <every every Rx *template* for an antibiotic>. || 8,9 || -
  - Change the days supply to 90 on <every the Rx *templates* for lisinopril or amlodipine>. || 1,2,12 || -
  - Remove <every any saved prescription *template* that isn't for tablets>. || 7,8 || -
  - How many <count Rx *templates* are dosed at bedtime>? || 5,6 || -
  - How many <count prescription *templates*> do I have saved? || all || -
  - Delete <one the Rx *template* with the shortest days supply>. || all || D-
  - Edit <one the capsule Rx *template* with the most refills> so it has 2 refills. || 7,8 || C+
  - Open <one the antibiotic *template* with the largest quantity> for editing. || 8,9 || B+
  - <which Which prescription *template* dispenses the smallest quantity>? || all || B-
  - 'New clinic policy: cap refills at 3 on <every all Rx *templates* allowing more than ~3~ refills>. || all || C+'
  - How many <count Rx *templates* have a quantity of at least ~60~>? || all || B+=
- name: page 4
  kind: visit
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Custom Rx Sigs}
  goals:
  - '-'
- name: page 5
  kind: visit
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Preferences}
  - {action: click, target: '[pf6a]'}
  goals:
  - '-'
