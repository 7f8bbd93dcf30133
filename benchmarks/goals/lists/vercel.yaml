# Model-labelled. ../README.md has the format.
application: vercel
demonstrations:
- name: '2'
  kind: visit
  steps:
  - {action: wait}
  answer: '1'
  goals:
  - Redeploy <every all *projects* whose build failed>. || 5 || -
  - Transfer <every every *project* with a repo under alexjohnson> to the Acme team. || 1,2,4,5 || -
  - Pause <every the *projects* with "site" in their name>. || 2,4 || -
  - Open the logs for <every any *project* that isn't Ready>. || 4,5 || -
  - How many <count *projects* have an acme.dev domain>? || 2,3,4 || -
  - How many <count of my *projects* are ready>? || 1,2,3 || -
  - Delete <one the *project* that was deployed longest ago>. || all || A-
  - Open <one the most recently updated *project* in the Ready state>. || 1,2,3 || A+
  - Redeploy <one the stalest *project* from an alexjohnson repo>. || 1,2,4,5 || A-
  - <which Which *project* with an acme.dev domain was deployed last>? || 2,3,4 || A+
  - Redeploy <every all *projects* last updated more than ~12 hours~ ago>. || all || A-
  - How many <count *projects* were deployed in the past ~6 hours~>? || all || A+
- name: '1'
  kind: visit
  steps:
  - {action: click, target: Add New...}
  - {action: click, target: Domain}
  answer: '1'
  goals:
  - Remove <every all *domains* attached to my-nextjs-app>. || 1,2 || -
  - Re-verify <every any *domains* that aren't valid yet>. || 5 || -
  - We're dropping the old brand. Delete <every every acme.dev *subdomain*>. || 3,4,5 || -
  - Renew the certificate for <every the .dev *domains* with active SSL>. || 3,4 || -
  - Move <every the *domains* of docs-site or api-gateway> to marketing-site. || 3,4 || -
  - Refresh <every all my custom *domains*>. || all || -
  - How many <count *domains* have working SSL>? || 1,2,3,4 || -
  - Count <count my *domains* ending in .com>. || 1,2 || -
  - How many <count *domains* don't belong to my-nextjs-app>? || 3,4,5 || -
- name: page 3
  kind: visit
  steps:
  - {action: click, target: Add New...}
  - {action: click, target: Project}
  goals:
  - '-'
- name: '3'
  kind: visit
  steps:
  - {action: click, target: '[oxxu]'}
  answer: '4'
  goals:
  - Delete <every all canceled preview *deployments* of my-nextjs-app>. || 5 || -
  - Redeploy <every every my-nextjs-app *preview* from a feat/ branch>. || 1,4 || -
  - In my-nextjs-app, cancel <every any preview *deployments* that are still building>. || 4 || -
  - Clean up my-nextjs-app by removing <every the *previews* that aren't ready>. || 4,5 || -
  - How many <count preview *deployments* of my-nextjs-app are ready>? || 1,2,3 || -
  - Count <count my-nextjs-app's *previews* from fix or chore branches>. || 2,3 || -
  - Promote <one the newest ready *preview* of my-nextjs-app> to production. || 1,2,3 || A+
  - Delete <one the oldest preview *deployment* in my-nextjs-app>. || all || A-
  - Show the build logs of <one the latest my-nextjs-app *preview*>. || all || A+
  - <which Which ready *preview* of my-nextjs-app is the oldest>? || 1,2,3 || A-
  - Delete <every all my-nextjs-app *previews* that are at least ~3 days~ old>. || all || A-=
  - How many <count preview *deployments* did my-nextjs-app get in the last ~12 hours~>? || all || A+
- name: page 5
  kind: visit
  steps:
  - {action: click, target: '[oxxu]'}
  - {action: click, target: Settings}
  goals:
  - '-'
- name: page 6
  kind: visit
  steps:
  - {action: click, target: '[oxxu]'}
  - {action: click, target: Settings}
  - {action: click, target: Functions}
  goals:
  - '-'
- name: page 7
  kind: visit
  steps:
  - {action: click, target: '[oxxu]'}
  - {action: click, target: '[lb6q]'}
  goals:
  - '-'
