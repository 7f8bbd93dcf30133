# Model-labelled. ../README.md has the format.
application: dokuwiki
demonstrations:
- name: page 1
  kind: visit
  steps:
  - {action: wait}
  goals:
  - '-'
- name: page 2
  kind: visit
  steps:
  - {action: click, target: Admin}
  goals:
  - '-'
- name: '1'
  kind: visit
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Access Control List Management}
  answer: '1'
  goals:
  - Delete <every all ACL *rules* for the @user group>. || 2,3 || -
  - Set <every every access *rule* on the finance namespace> to None. || 3 || -
  - 'We''re freezing the wiki: change <every all the ACL *rules*> to Read. || all || -'
  - Give Edit permission in <every the ACL *rules* for the root namespace>. || 1,2 || -
  - Remove <every any access *rules* that aren't for @ALL> || 2,3 || -
  - Set <every the @user ACL *rules* outside finance> to Upload. || 2 || -
  - How many <count ACL *rules*> does the wiki have? || all || -
  - How many <count permission *rules* apply to the @ALL group>? || 1 || -
  - Count <count the access *rules* that are not on the finance namespace>. || 1,2 || -
- name: page 4
  kind: visit
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  goals:
  - '-'
- name: '3'
  kind: visit
  steps:
  - {action: click, target: Admin}
  - {action: click, target: User Manager}
  answer: '2'
  goals:
  - Delete <every all *users* who aren't admins>. || 2,3,4 || -
  - Add <every every wiki *account*> to the group "editors". || all || -
  - Reset the password of <every the *users* in the admin group>. || 1 || -
  - Put <every all *users* except Grace> in the finance group || 1,3,4 || -
  - Find <every the *accounts* whose first name starts with P or T> and remove them. || 3,4 || -
  - Export <every *users* with an example.org email>. || all || -
  - How many <count *administrators*> does the wiki have? || 1 || -
  - How many <count *people* are in the user group>? || all || -
  - Count <count the *accounts* that belong to only one group>. || 2,3,4 || -
