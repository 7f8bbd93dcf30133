# Model-labelled. ../README.md has the format.
application: bamboohr
demonstrations:
- name: '5'
  kind: visit
  steps:
  - {action: wait}
  answer: '18'
  goals:
  - Delete <every all *announcements* posted by Jennifer Caldwell>. || 3,5 || -
  - Unpin <every every pinned company *announcement*>. || 2 || -
  - Pin <every Charlotte Abbott's *announcements* that aren't pinned yet>. || 4 || -
  - Archive <every the *announcements* that aren't pinned>. || 3,4,5 || -
  - Open <every any company *notices* about office closures or remote work>. || 3,5 || -
  - How many <count *announcements* did Charlotte Abbott write>? || 2,4 || -
  - Count <count the *announcements* welcoming a new colleague>. || 4 || -
  - Remove <every all *announcements* by Charlotte older than ~6 months~>. || 2,4 || A-
  - How many <count *announcements* by Jennifer went up within the last ~12 months~>? || 3,5 || A+
- name: '6'
  kind: visit
  steps:
  - {action: wait}
  answer: '21'
  goals:
  - Cancel <every my dental and vision *plans*>. || 2,3 || -
  - Add my spouse to <every all my *benefits* except the 401(k)>. || 1,2,3,5 || -
  - Show the details of <every each benefit *plan* I have with MetLife or Fidelity>. || 4,5 || -
  - Waive <every any of my *benefits* provided by Blue Cross>. || 1 || -
  - How many <count benefit *plans*> am I enrolled in? || all || -
  - How many <count of my *benefits* are retirement plans>? || 4 || -
  - Open <one my most expensive *benefit*>. || all || A+
  - Drop <one the cheapest of my *benefits* other than the 401k>. || 1,2,3,5 || A-
  - I need to save money, so cancel <one my costliest *benefit* apart from medical>. || 2,3,4,5 || A+
  - <which Which of my benefit *plans* costs the least per month>? || all || A-
  - Opt out of <every all *benefits* costing more than ~$20~ a month>. || all || A+
  - How many <count of my *benefits* are at most ~$15~ monthly>? || all || A-=
- name: page 2
  kind: visit
  steps:
  - {action: click, target: Settings}
  goals:
  - '-'
- name: '4'
  kind: visit
  steps:
  - {action: click, target: '[lzkq]'}
  answer: '2'
  goals:
  - Run <every all standard *reports* that break things down by department>. || 1,4,6 || -
  - Export <every the standard *reports* on pay or benefits> to CSV. || 3,5 || -
  - Rerun <every every standard *report* except Headcount>. || 2,3,4,5,6,7 || -
  - Favorite <every any HR *reports* about PTO>. || 4 || -
  - How many <count standard *reports*> are available? || all || -
  - How many <count standard *reports* mention a chart>? || 6 || -
  - Run <one the *report* that has gone the longest without being run>. || all || A-
  - Open <one the most recently run *report*>. || all || A+
  - Refresh <one the by-department *report* with the oldest last run>. || 1,4,6 || A-
  - <which Which standard *report* was run last>? || all || A+
  - The board meets tomorrow, so rerun <every all *reports* last run before ~April 1, 2026~>. || all || A-
  - How many <count *reports* have been run since ~2026-04-02~>? || all || A+=
- name: '1'
  kind: visit
  steps:
  - {action: click, target: '[nkgy]'}
  answer: '2'
  goals:
  - Set <every all open job *postings*> to On Hold. || 1,3,4 || -
  - Publish <every any job *openings* still in draft>. || 2 || -
  - 'Hiring freeze: close <every every *vacancy* outside Engineering>. || 1,2,3 || -'
  - Change the location to Remote on <every the job *openings* where Jessica Liu or Marcus Chen is the hiring manager>. || 1,4 || -
  - How many <count job *openings* have Manager in the job title>? || 1,2 || -
  - How many <count open *positions* are based in San Francisco>? || 1,3,4 || -
  - Open <one the job *posting* with the most applicants>. || all || A+
  - Close <one the oldest job *opening*>. || all || B-
  - Make Sandra Wilson the hiring manager for <one the open *role* with the fewest candidates>. || 1,3,4 || A-
  - <which Which *job* was posted most recently>? || all || B+
  - Close <every all job *openings* with ~8~ or more applicants>. || all || A+=
  - Count <count the open *jobs* posted before ~March 1, 2026~>. || 1,3,4 || B-
- name: page 5
  kind: visit
  steps:
  - {action: click, target: '[nkgy]'}
  - {action: click, target: '[li7d]'}
  goals:
  - '-'
- name: page 6
  kind: visit
  steps:
  - {action: click, target: '[ozp4]'}
  goals:
  - '-'
