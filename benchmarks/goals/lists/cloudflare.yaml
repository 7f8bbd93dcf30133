# Model-labelled. ../README.md has the format.
application: cloudflare
demonstrations:
- name: '4'
  kind: visit
  steps:
  - {action: wait}
  answer: '1'
  goals:
  - Upgrade <every all my *sites* on the free plan> to Pro. || 1,3,4 || -
  - Remove <every any *websites* that aren't active>. || 3,4 || -
  - Purge the cache for <every every active *domain*>. || 1,2 || -
  - Resume <every the paused *sites*> || 4 || -
  - How many <count *websites* are on a paid plan>? || 2 || -
  - How many <count free *sites* are active>? || 1 || -
  - Open <one my busiest *site*>. || all || A+
  - Raise the security level to High on <one the *website* with the most threats>. || all || C+
  - Show the caching settings of <one the active *site* that saves the least bandwidth>. || 1,2 || D-
  - <which Which *domain* has the highest share of bandwidth saved>? || all || D+
  - Enable bot protection for <every *sites* with more than ~20~ threats>. || all || C+
  - Count <count the active *sites* with under ~50K~ requests in the past day>. || 1,2 || A-
- name: '5'
  kind: visit
  steps:
  - {action: click, target: '[y2tj]'}
  answer: '5'
  goals:
  - Dismiss <every all recent activity *entries*> for example.com. || all || -
  - Open <every example.com's activity *events* about an attack or a traffic spike>. || 2,4 || -
  - Mark <every every activity *notice* except the DDoS one> as read on example.com. || 1,2,3,5 || -
  - Clear <every the SSL or cache *notifications*> from example.com's recent activity. || 1,5 || -
  - How many <count activity *entries* for example.com mention the firewall>? || 3 || -
  - Count <count the recent *events*> on example.com. || all || -
  - Open <one the newest activity *entry*> for example.com. || all || A+
  - Dismiss <one the oldest *event*> in example.com's activity. || all || A-
  - <which Which *event* on example.com happened most recently>? || all || A+
  - Clear <every example.com activity *entries* older than ~752 days~>. || all || A-
  - How many <count *events* on example.com happened within the last ~754 days~>? || all || A+
- name: page 3
  kind: visit
  steps:
  - {action: click, target: '[y2tj]'}
  - {action: click, target: Bots}
  goals:
  - '-'
- name: page 4
  kind: visit
  steps:
  - {action: click, target: '[y2tj]'}
  - {action: click, target: Configuration}
  goals:
  - '-'
- name: page 5
  kind: visit
  steps:
  - {action: click, target: '[y2tj]'}
  - {action: click, target: Network}
  goals:
  - '-'
- name: '6'
  kind: visit
  steps:
  - {action: click, target: '[y2tj]'}
  - {action: click, target: Page Rules}
  answer: '1'
  goals:
  - Turn off <every all page *rules*> on example.com. || all || -
  - Delete <every example.com's page *rules* that forward to another URL>. || 3 || -
  - Disable <every the page *rules* that have nothing to do with caching> for example.com. || 1,3 || -
  - Duplicate <every any example.com page *rules* with admin in the URL> || 2 || -
  - Pause <every the HTTPS and cache page *rules*> on example.com while I debug. || 1,2 || -
  - How many <count page *rules* are switched on> for example.com? || all || -
  - Count <count example.com's page *rules* that bypass the cache>. || 2 || -
  - Edit <one the page *rule* with the lowest position number> on example.com. || all || A-
  - Delete <one the highest-numbered page *rule*> for example.com. || all || A+
- name: '1'
  kind: visit
  steps:
  - {action: click, target: '[y2tj]'}
  - {action: click, target: Records}
  answer: '1'
  goals:
  - Turn on the proxy for <every all example.com DNS *records* that are DNS only>. || 4,5,7 || -
  - We're changing email providers. Delete <every every MX *record*> on example.com. || 12,13,14 || -
  - Set the TTL to Auto on <every example.com's DNS *records* with a 1 hr TTL>. || 5,6,7,16,18 || -
  - Switch <every the proxied A *records*> of example.com to DNS only. || 1,2,3,6 || -
  - Add the comment "old server" to <every any example.com DNS *records* pointing at 192.0.2.1> || 1,2 || -
  - Remove <every the TXT and SRV *records*> from example.com's DNS. || 15,16,17,18 || -
  - Export <every all DNS *records* of example.com except the A records>. || 8,9,10,11,12,13,14,15,16,17,18 || -
  - How many <count CNAME *records*> does example.com have? || 9,10,11 || -
  - How many <count DNS *records* on example.com are proxied>? || 1,2,3,6,8,9,10,11 || -
  - Count <count the DNS *records* of example.com that hold an IPv6 address>. || 8 || -
- name: page 8
  kind: visit
  steps:
  - {action: click, target: '[y2tj]'}
  - {action: click, target: Traffic}
  goals:
  - '-'
- name: '2'
  kind: visit
  steps:
  - {action: click, target: '[y2tj]'}
  - {action: click, target: WAF}
  answer: '1'
  goals:
  - Change <every all blocking firewall *rules*> on example.com to Challenge. || 1,2 || -
  - Pause <every every WAF *rule* that doesn't block> for example.com. || 3,4 || -
  - Delete <every example.com's firewall *rules* that allow traffic> || 3 || -
  - Enable logging on <every the WAF *rules* about bots or logins> for example.com. || 1,4 || -
  - How many <count firewall *rules*> are set up on example.com? || all || -
  - Count <count example.com's WAF *rules* that block or challenge>. || 1,2,4 || -
  - Edit <one the firewall *rule* with the most matches> on example.com. || all || B+
  - Delete <one the least triggered WAF *rule*> for example.com. || all || B-
  - On example.com, disable <one the block *rule* with the fewest hits>. || 1,2 || B-
  - <which Which firewall *rule* on example.com fired most in the last day>? || all || B+
  - Turn off <every example.com's WAF *rules* with fewer than ~10~ matches>. || all || B-
  - How many <count firewall *rules* on example.com had at least ~15~ matches>? || all || B+=
