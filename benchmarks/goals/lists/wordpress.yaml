# Model-labelled. ../README.md has the format.
application: wordpress
demonstrations:
- name: '6'
  kind: visit
  steps:
  - {action: wait}
  answer: '5'
  goals:
  - Approve <every all pending *comments*>. || 1,2,3 || -
  - Trash <every the recent *comments* from Helen Park>. || 1,2,3 || -
  - Unapprove <every every recent *comment* that's already approved> || 4,5 || -
  - Reply "About £40 in total" to <every the *comments* asking about cost>. || 2,4 || -
  - Mark <every any pending *comments* on Open Day Report> as spam. || 3 || -
  - Find <every the recent *comments* by Lucy or Omar> and bin them. || 4,5 || -
  - How many <count *comments* are waiting for moderation>? || 1,2,3 || -
  - Count <count the recent *comments* from Omar Said>. || 4 || -
  - How many <count recent *comments* ask a question>? || 2,3,4 || -
- name: '1'
  kind: visit
  steps:
  - {action: click, target: 732u}
  answer: '2'
  goals:
  - Mark <every all *comments* from Helen Park> as spam. || 1,2,3 || -
  - Trash <every every *comment* asking for a cost estimate>. || 2,4 || -
  - Unapprove <every the *comments* Lucy Brandt left>, she asked us to take them down. || 5,7,8 || -
  - Reply "Thanks for reading!" to <every each *comment* by Omar or Lucy>. || 4,5,6,7,8 || -
  - Delete <every any *comments* on the Hello world! post> || 9 || -
  - Find <every Omar Said's *comments* on the garlic post> and unapprove them. || 4 || -
  - How many <count *comments* weren't written by Helen Park>? || 4,5,6,7,8,9 || -
  - Count <count the reader *comments* that ask about a simpler option for beginners>. || 3,6 || -
  - How many <count *comments* does the blog have>? || all || -
- name: '3'
  kind: visit
  steps:
  - {action: click, target: dana}
  answer: '2'
  goals:
  - Publish <every any draft *pages*>. || 4 || -
  - Switch <every all published *pages*> to Draft while we redo the site. || 1,2,3,5 || -
  - Trash <every every *page* except About Us and Contact>. || 3,4,5 || -
  - Change the author to Priya on <every all the site's *pages*> || all || -
  - Password-protect <every the *pages* with "Fees" in the title>. || 3 || -
  - Disable comments on <every *pages* whose title starts with P>. || 3,4 || -
  - How many <count *pages* are live on the site>? || 1,2,3,5 || -
  - Count <count the *pages* written by admin>. || all || -
  - How many <count *pages* haven't been published yet>? || 4 || -
- name: page 4
  kind: visit
  steps:
  - {action: click, target: foml}
  goals:
  - '-'
- name: '2'
  kind: visit
  steps:
  - {action: click, target: tbhu}
  answer: '2'
  goals:
  - Publish <every all *posts* that are still draft or pending>. || 5,9 || -
  - Priya is leaving. Reassign <every all Priya Nair's *articles*> to admin. || 3,7,11 || -
  - Add the tag "howto" to <every every *post* tagged beginner>. || 2,5,8,11 || -
  - Move <every the *posts* in the Soil category> to Projects. || 6,7 || -
  - How many <count published *posts* did admin write>? || 1,2,6,10 || -
  - Count <count the *blog posts* filed under Fruit or Vegetables>. || 2,3,4,5 || -
  - Make <one the newest *post*> sticky. || all || B+
  - Trash <one the oldest *article* on the blog>. || all || B-
  - Open <one Tomas's latest *post*> for editing. || 4,8 || B+
  - <which Which *post* tagged spring was published first>? || 2,6,10 || B-
  - Turn off comments on <every all *posts* dated before ~1 November 2026~>. || all || B-
  - How many <count *posts* have been published since ~7 December 2026~>? || 1,2,3,4,6,7,8,10,11 || B+=
- name: '4'
  kind: visit
  steps:
  - {action: click, target: uyjb}
  answer: '2'
  goals:
  - Send a password reset to <every all *users* who aren't administrators>. || 2,3,4 || -
  - Promote <every every *contributor*> to Author. || 2 || -
  - Delete <every any *accounts* that have no posts>. || 2 || -
  - Change <every the *users* who are editors or authors> to Subscriber. || 3,4 || -
  - How many <count *users* have the admin role>? || 1 || -
  - Count <count the *accounts* with an example.org email address>. || all || -
  - Open the profile of <one the *user* with the most posts>. || all || A+
  - Remove <one the *user* who has written the fewest posts>. || all || A-
  - Make <one the non-admin *user* with the highest post count> an Administrator. || 2,3,4 || A+
  - <which Which *user* has posted the most>? || all || A+
  - How many <count *users* have at least ~3~ posts>? || all || A+=
  - Demote <every all *users* with fewer than ~2~ posts> to Subscriber. || all || A-
