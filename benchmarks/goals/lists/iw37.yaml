# Model-labelled. ../README.md has the format.
application: iw37
demonstrations:
- name: '2'
  kind: visit
  steps:
  - {action: click, target: 2d5n}
  answer: '1'
  goals:
  - My daughter is applying next year. Save <every all *scholarships* for children of alumni>. || 1,2,3,4,5,6,7,10 || -
  - Bookmark <every the *scholarships* open to current students>. || 8,9 || -
  - Find <every every *scholarship* with "Legacy" in its name> and add it to my shortlist || 1,2,3 || -
  - Request more information on <every any *financial aid* for studying abroad or for STEM>. || 3,10 || -
  - How many <count *scholarships* are for graduate study>? || 7 || -
  - Count <count the *scholarships* that aren't reserved for children of alumni>. || 8,9 || -
  - Open <one the *scholarship* with the biggest award>. || all || A+
  - Start an application for <one the children-of-alumni *scholarship* with the earliest deadline>. || 1,2,3,4,5,6,7,10 || C-
  - I need more time, so save <one the *scholarship* whose deadline is latest>. || all || C+
  - <which Which *scholarship* pays the most>? || all || A+
  - How many <count *scholarships* award at least ~$15,000~>? || all || A+=
  - Shortlist <every the *scholarships* with a deadline before ~May 1, 2025~>. || all || C-
- name: '7'
  kind: visit
  steps:
  - {action: click, target: 3edn}
  answer: '1'
  goals:
  - Send a connection request to <every all *alumni* with Engineer or Engineering in their job title>. || 2,5,7,8,10,14 || -
  - Message <every every *software engineer* in the alumni directory> with "Are you hiring interns?" || 5,7,8 || -
  - Save <every the *alumni* whose last name starts with R> to my contacts. || 11,12,13 || -
  - I'm planning a panel on schools. Invite <every the *graduates* who work in education>. || 3,12 || -
  - Find <every any *alumni* working in banking or consulting> and follow them. || 1,4 || -
  - Add <every all *alumni* at NovaScale or BrightStack> to my network || 2,7 || -
  - How many <count *alumni* in the directory are founders>? || 6 || -
  - Count <count the *people* in the alumni directory whose title includes "Manager">. || 2,9 || -
  - How many <count *alumni* are listed in the directory>? || all || -
- name: '4'
  kind: visit
  steps:
  - {action: click, target: g5gu}
  answer: '2'
  goals:
  - Follow <every all the alumni *chapters* in California>. || 2,3,8,10 || -
  - I'm moving overseas, so join <every every *chapter* outside the United States>. || 6,7 || -
  - Subscribe me to news from <every the *chapters* in the Northeast region>. || 4,5 || -
  - Find <every any West region *chapters* with no upcoming events> and unfollow them. || 8,9,10 || -
  - How many <count alumni *chapters* are free to join>? || 6 || -
  - Count <count the *chapters* in the Midwest or the South>. || 1,11 || -
  - Join <one the cheapest *chapter* in California>. || 2,3,8,10 || A-
  - Open <one the alumni *club* with the most upcoming events>. || 1,2,3,4,5,6,7,8,9,10,11,12 || B+
  - Leave <one the *chapter* with the highest membership fee>; I'm cutting costs. || 1,2,3,4,5,6,7,8,9,10,11,12 || A+
  - <which Which West region *chapter* charges the most for membership>? || 2,3,8,9,10 || A+
  - How many <count *chapters* charge more than ~$30~ in dues>? || 1,2,3,4,5,6,7,8,9,10,11,12 || A+
  - Follow <every each *chapter* that has at least ~2~ upcoming events>. || 1,2,3,4,5,6,7,8,9,10,11,12 || B+=
- name: '3'
  kind: visit
  steps:
  - {action: click, target: gdra}
  answer: '4'
  goals:
  - Register me for <every all the networking *events*>. || 1,5,6,8,9 || -
  - I can't travel this spring. Add <every every online *event*> to my calendar. || 2,10 || -
  - RSVP to <every the alumni *events* held in California>. || 1,7 || -
  - Save <every all *events* in Chicago except the lecture> || 5,6,8 || -
  - How many <count *events* are happening in New York or San Francisco>? || 1,7,9 || -
  - How many <count alumni *events* have no ticket price listed>? || 2,4,7,10 || -
  - Sign me up for <one the soonest *webinar*>. || 2,10 || A-
  - Buy two tickets to <one the *event* with the lowest starting ticket price>. || all || B-
  - Open <one the networking *event* that is furthest in the future>. || 1,5,6,8,9 || A+
  - <which Which *event* has the most expensive top-tier ticket>? || all || C+
  - Bookmark <every all *events* taking place after ~May 1, 2026~>. || all || A+
  - How many <count networking *events* have tickets starting at ~$30~ or less>? || 1,5,6,8,9 || B-=
- name: '5'
  kind: visit
  steps:
  - {action: click, target: hqkp}
  answer: '2'
  goals:
  - Apply to <every all *mentoring programs* that offer in-person meetings>. || 1,4 || -
  - Save <every the *mentoring programs* where I can meet by phone>. || 1,2,4 || -
  - Add <every every *mentoring program* aimed at current students or recent graduates> to the comparison. || 1,2 || -
  - Bookmark <every all the *mentoring programs*> for me || all || -
  - How many <count *mentoring programs* support video chat>? || all || -
  - How many <count *mentoring programs* don't have an in-person option>? || 2,3 || -
  - Volunteer for <one the *mentoring program* whose applications close soonest>. || all || D-
  - Open <one the *mentoring program* that opened for applications most recently>. || all || C+
  - Sign me up for <one the *mentoring program* with phone meetings that has the latest application deadline>. || 1,2,4 || D+
  - <which Which *mentoring program* started taking applications first>? || all || C-
  - Count <count the *mentoring programs* whose applications opened before ~January 1, 2025~>. || all || C-
  - Save <every any *mentoring programs* with applications closing after ~February 1, 2027~>. || all || D+
- name: page 6
  kind: visit
  steps:
  - {action: click, target: hqkp}
  - {action: click, target: Comparison view}
  goals:
  - '-'
- name: '6'
  kind: visit
  steps:
  - {action: click, target: ox7h}
  answer: '2'
  goals:
  - Save <every all the hotel *discounts*> to my favorites. || 1,4 || -
  - Claim <every every alumni *perk* in the Travel Transportation category>. || 2,7,10 || -
  - I'm staying home this year. Bookmark <every the *benefits* that have nothing to do with travel>. || 3,5,6,9 || -
  - Email me the details of <every any dining or cultural *benefits*>. || 3,9 || -
  - How many <count alumni *benefits* are for insurance>? || 6 || -
  - How many <count *benefits* have "Discount" in the title>? || 1,3,5,9,10 || -
  - Redeem <one the alumni *benefit* with the biggest discount>. || 1,2,3,4,5,6,7,8,9,10 || A+
  - Open <one the Travel Transportation *offer* with the highest percentage off>. || 2,7,10 || A+
  - Hide <one the *perk* that saves the smallest percentage>. || 1,2,3,4,5,6,7,8,9,10 || A-
  - <which Which hotel *benefit* gives the larger discount>? || 1,4 || A+
  - Favorite <every all *benefits* giving ~20%~ off or more>. || 1,2,3,4,5,6,7,8,9,10 || A+=
  - How many <count alumni *offers* take less than ~12%~ off>? || 1,2,3,4,5,6,7,8,9,10 || A-
