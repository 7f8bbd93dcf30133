# Model-labelled. ../README.md has the format.
application: aws_console
demonstrations:
- name: page 1
  kind: visit
  steps:
  - {action: wait}
  goals:
  - '-'
- name: '6'
  kind: visit
  steps:
  - {action: click, target: c6hb}
  answer: '1'
  goals:
  - Take a snapshot of <every all MySQL *databases*>. || 1,3 || -
  - Start <every any stopped RDS *instances*>. || 3 || -
  - Enable Multi-AZ on <every every *database* that doesn't have it>. || 2,3 || -
  - Reboot <every the available *databases* running MySQL>. || 1 || -
  - To save money, stop <every all RDS *databases* except the production one>. || 2,3 || -
  - Tag <every the *databases* on a db.t3 size> with class=burstable. || 1,3 || -
  - How many <count Postgres *databases* are there in RDS>? || 2 || -
  - How many <count RDS *databases* are up and available>? || 1,2 || -
  - Count <count the Multi-AZ *databases*>. || 1 || -
- name: '3'
  kind: visit
  steps:
  - {action: click, target: e22y}
  answer: '1'
  goals:
  - Set the timeout to 30 seconds on <every all Python Lambda *functions*>. || 2,4 || -
  - Give <every every *Lambda* running on Node.js> 512 MB of memory. || 1,3 || -
  - Tag <every the *functions* with "process" in their name> as team=backend. || 1,4 || -
  - Delete <every all Lambda *functions* except the auth handler>. || 1,3,4 || -
  - How many <count Lambda *functions* don't use Python>? || 1,3 || -
  - Count <count my *Lambdas*>. || all || -
  - Open <one the Lambda *function* with the largest code size>. || all || A+
  - Delete <one the *function* that has gone unmodified the longest>. || all || B-
  - Run a test on <one the most recently changed Node.js *function*>. || 1,3 || B+
  - <which Which Python *Lambda* is the smallest>? || 2,4 || A-
  - How many <count Lambda *functions* are ~2 KB~ or bigger>? || all || A+=
  - Add the tag stale=true to <every the *functions* last modified before ~March 2024~>. || all || B-
- name: '1'
  kind: visit
  steps:
  - {action: click, target: khb7}
  answer: '2'
  goals:
  - Stop <every all running EC2 *instances*> for the weekend. || 1,2,3,4 || -
  - Change <every every t2.micro *instance*> to t3.small. || 3,4 || -
  - Tag <every the EC2 *servers* without a public IP> with network=private. || 2,5 || -
  - Reboot <every the running *instances* in us-east-1b>. || 2 || -
  - How many <count EC2 *instances* are stopped>? || 5 || -
  - Count <count the *VMs* outside us-east-1a>. || 2,3,5 || -
  - Terminate <one the most recently launched EC2 *instance*>. || all || B+
  - Reboot <one the oldest *instance*>. || all || B-
  - Find <one the oldest t2.micro *instance*> and stop it. || 3,4 || B-
  - <which Which *instance* in us-east-1a was launched last>? || 1,4 || B+
  - Stop <every all running *instances* launched before ~March 11, 2024~>. || 1,2,3,4 || B-
  - How many <count EC2 *instances* have been launched since ~March 10, 2024~>? || all || B+=
- name: '5'
  kind: visit
  steps:
  - {action: click, target: khb7}
  - {action: click, target: xf6z}
  answer: '1'
  goals:
  - We're moving to ED25519. Delete <every all RSA *key pairs*>. || 1,2 || -
  - Tag <every the EC2 *key pairs* that aren't RSA> with approved=true. || 3 || -
  - Remove <every every *key pair* other than deploy-key>. || 1,3 || -
  - Add the tag team=eng to <every the *key pairs* whose name begins with "de">. || 2,3 || -
  - How many <count ED25519 *key pairs* do we have>? || 3 || -
  - Count <count the SSH *keys* in EC2>. || all || -
  - Delete <one the oldest EC2 *key pair*>. || all || A-
  - Copy the fingerprint of <one the newest *key pair*>. || all || A+
  - Open <one the most recently created RSA *key*> in EC2. || 1,2 || A+
  - <which Which *key pair* was made first>? || all || A-
  - Delete <every any *key pairs* created before ~2024~>. || all || A-
  - How many <count RSA *key pairs* were created after ~February 1, 2023~>? || 1,2 || A+
- name: '2'
  kind: visit
  steps:
  - {action: click, target: oxsw}
  answer: '1'
  goals:
  - Block public access on <every any S3 *buckets* whose objects can be public>. || 4 || -
  - Turn on versioning for <every all *buckets* in us-east-1>. || 1,3,4,5 || -
  - Add the tag retention=long to <every the *buckets* for backups or logs>. || 3,5 || -
  - Compliance asked us to enable encryption on <every every S3 *bucket*>. || all || -
  - How many <count S3 *buckets* are private>? || 1,2,3,5 || -
  - Count <count the *buckets* that are not in us-east-1>. || 2 || -
  - Open <one the oldest S3 *bucket*>. || all || A-
  - Delete <one the *bucket* I created last>. || all || A+
  - Empty <one the newest private *bucket*>. || 1,2,3,5 || A+
  - <which Which us-east-1 *bucket* was created first>? || 1,3,4,5 || A-
  - How many <count *buckets* were created before ~2024~>? || all || A-
  - Tag <every all *buckets* created on or after ~June 1, 2023~> with owner=platform. || all || A+=
- name: page 7
  kind: visit
  steps:
  - {action: click, target: swdr}
  goals:
  - '-'
- name: '4'
  kind: visit
  steps:
  - {action: click, target: swdr}
  - {action: click, target: yucg}
  answer: '1'
  goals:
  - Tag <every all IAM *roles*> with env=prod. || all || -
  - Open <every the *roles* trusted by EC2 or ECS>. || 1,4 || -
  - We no longer use Lambda, so delete <every any IAM *roles* that trust it>. || 2 || -
  - Add the tag reviewed=yes to <every every IAM *role* except the RDS one>. || 1,2,4 || -
  - How many <count IAM *roles* are trusted by an AWS service>? || all || -
  - Count <count the *roles* with "Monitoring" in the name>. || 3 || -
  - Delete <one the IAM *role* that has been idle longest>. || all || A-
  - Open <one the newest IAM *role*>. || all || B+
  - <which Which IAM *role* was created most recently>? || all || B+
  - How many <count IAM *roles* have been active since ~March 15, 2024~>? || all || A+=
  - Tag <every the *roles* created before ~May 2023~> as legacy. || all || B-
