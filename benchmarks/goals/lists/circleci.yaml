# Model-labelled. ../README.md has the format.
application: circleci
demonstrations:
- name: '4'
  kind: visit
  steps:
  - {action: wait}
  answer: '1'
  goals:
  - Rerun <every all failed *pipelines*>. || 5,9 || -
  - Cancel <every any *builds* that are queued or running>. || 3,8 || -
  - Rerun <every the mobile-app *pipelines* triggered by alexj> || 8,9 || -
  - Star <every every *pipeline* that isn't on the main branch>. || 2,3,5,7,9,10 || -
  - How many <count backend-api *pipelines* passed>? || 6,7,13 || -
  - Count <count the *pipelines* sarahm kicked off>. || 2,6,13 || -
  - Rerun <one the most recent failed *pipeline*>. || 5,9 || B+
  - Open <one the oldest *pipeline*>. || all || B-
  - Show <one the frontend-app *pipeline* with the highest number>. || 1,2,3,4,12,15 || A+
  - <which Which *pipeline* was triggered last>? || all || B+
  - How many <count *pipelines* started within the last ~5 hours~>? || all || B+
  - Delete <every all *pipelines* older than ~36 hours~>. || all || B-
- name: page 2
  kind: visit
  steps:
  - {action: click, target: Deploys}
  goals:
  - '-'
- name: '1'
  kind: visit
  steps:
  - {action: click, target: Insights}
  answer: '2'
  goals:
  - In Insights, star <every all *workflows* of the frontend-app project>. || 1,4 || -
  - Export the insights for <every every build-test-deploy *workflow*>. || 1,2,3 || -
  - Pin <every the *workflows* in Insights that belong to mobile-app or backend-api> || 2,3 || -
  - Hide <every any *workflows* that used no credits> from Insights. || 5 || -
  - How many <count *workflows* in Insights aren't for frontend-app>? || 2,3,5 || -
  - How many <count nightly *workflows*> does Insights track? || 4 || -
  - Open <one the *workflow* with the worst success rate>. || all || B-
  - Show me <one the *workflow* that burns the most credits>. || all || E+
  - In Insights, open <one the frontend-app *workflow* with the fewest runs>. || 1,4 || A-
  - <which Which *workflow* ran most often>? || all || A+
  - How many <count *workflows* succeed less than ~90%~ of the time>? || all || B-
  - Star <every the build-test-deploy *workflows* that used more than ~3,000~ credits>. || 1,2,3 || E+
- name: page 4
  kind: visit
  steps:
  - {action: click, target: Plan}
  goals:
  - '-'
- name: page 5
  kind: visit
  steps:
  - {action: click, target: Projects}
  goals:
  - '-'
- name: '5'
  kind: visit
  steps:
  - {action: click, target: Projects}
  - {action: click, target: '[dbip]'}
  - {action: click, target: '[z2zs]'}
  answer: '1'
  goals:
  - We're rotating keys. Delete <every all AWS *environment variables*> in the project settings. || 2,3 || -
  - Remove <every every project *env var* except DATABASE_URL>. || 2,3 || -
  - Clear out <every all of the project's *environment variables*> || all || -
  - Delete <every the *environment variables* with SECRET in the name>. || 3 || -
  - Set <every any project *variables* ending in _URL> to "changeme". || 1 || -
  - Remove <every the *env vars* that don't start with AWS>. || 1 || -
  - How many <count *environment variables* does the project have>? || all || -
  - Count <count the *env vars* whose name contains KEY>. || 2,3 || -
  - How many <count *environment variables* were created before ~March 2024~>? || all || A-
- name: '2'
  kind: visit
  steps:
  - {action: click, target: Runners}
  answer: '2'
  goals:
  - Remove <every all offline *runners*>. || 3 || -
  - Restart <every the Linux *runners* that are online>. || 1,2 || -
  - We're giving up the Macs. Delete <every every macOS *runner*>. || 4 || -
  - Upgrade <every any *runners* not on version 1.0.48> || 3 || -
  - Disable <every all *runner instances* in the docker-runner resource class>. || 1,2,3 || -
  - Drain <every the *runners* that are offline or run macOS>. || 3,4 || -
  - How many <count *runners* are up right now>? || 1,2,4 || -
  - Count <count the self-hosted *runners* on Linux>. || 1,2,3 || -
  - How many <count *runners*> do we have in total? || all || -
- name: '7'
  kind: visit
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Members}
  answer: '1'
  goals:
  - Promote <every all regular *members* of the organization> to admin. || 2,3,4 || -
  - Remove <every every org *member* who isn't an admin>. || 2,3,4 || -
  - Change <every the organization's *admins*> to member || 1 || -
  - Remove <every all *teammates* except Alex and Sarah> from the org. || 3,4 || -
  - Resend the invite to <every the *members* with an acmecorp.com address>. || all || -
  - Make <every the *users* named Mike or Lisa> admins. || 3,4 || -
  - How many <count *people* have the admin role>? || 1 || -
  - How many <count *people* are in our organization>? || all || -
  - Count <count the *members* whose last name starts with M>. || 2 || -
- name: '3'
  kind: visit
  steps:
  - {action: click, target: '[7ymz]'}
  answer: '4'
  goals:
  - Rerun <every all successful *jobs* in the build-test-deploy workflow>. || 1,2,3,4 || -
  - In build-test-deploy, approve <every the *jobs* that are on hold>. || 5 || -
  - Cancel <every every *job* in build-test-deploy that hasn't succeeded> || 5,6 || -
  - Download the logs of <every the *jobs* whose name starts with "deploy"> in the build-test-deploy workflow. || 4,6 || -
  - How many <count *jobs* in build-test-deploy are blocked>? || 6 || -
  - How many <count *jobs* passed in the build-test-deploy workflow>? || 1,2,3,4 || -
  - Open <one the slowest *job* of build-test-deploy>. || all || A+
  - Rerun <one the *job* that cost the most credits> in build-test-deploy. || all || B+
  - In build-test-deploy, show <one the successful *job* with the fewest credits>. || 1,2,3,4 || B-
  - <which Which *job* in build-test-deploy finished fastest>? || all || A-
  - Rerun <every the build-test-deploy *jobs* that took longer than ~20 seconds~>. || all || A+
  - How many <count successful *jobs* in build-test-deploy used at most ~2~ credits>? || 1,2,3,4 || B-=
