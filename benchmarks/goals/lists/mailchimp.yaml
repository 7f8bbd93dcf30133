# Model-labelled. ../README.md has the format.
application: mailchimp
demonstrations:
- name: '2'
  kind: visit
  steps:
  - {action: wait}
  answer: '2'
  goals:
  - Delete <every all draft *campaigns*>. || 2,3,4 || -
  - Unschedule <every any *campaigns* that are scheduled to go out>. || 1 || -
  - Replicate <every the recent *campaigns* that were already sent> || 5 || -
  - Add the tag "2027" to <every every *campaign* with "Year" in its name>. || 1,3 || -
  - Send me a test of <every the *emails* that haven't gone out yet>. || 1,2,3,4 || -
  - Archive <every the draft *campaigns* whose name starts with W>. || 2,4 || -
  - How many <count recent *campaigns* are still drafts>? || 2,3,4 || -
  - How many <count *campaigns* are either scheduled or sent>? || 1,5 || -
  - Count <count the recent *campaigns* that have earned revenue>. || 5 || -
