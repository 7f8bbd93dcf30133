# Model-labelled. README.md names the application.
application: datadog
demonstrations:
- name: '1'
  steps:
  - {action: click, target: + New Dashboard}
  - {action: type, target: Dashboard title, value: Checkout Latency}
  - {action: click, target: Create}
  goals:
  - Create a new dashboard titled "Checkout Latency".
  - I need an empty board for graphs, call it Checkout Latency
  - The web-store monitor keeps warning us. Start a dashboard named "Checkout Latency" so we have somewhere to chart it.
  - 'New dashboard: Checkout Latency, ordered grid layout'
  near_goals:
  - Create a new notebook titled "Checkout Latency".
  - I need an empty board for graphs with a free-form layout, call it Checkout Latency
  - 'New dashboard: Checkout Errors, ordered grid layout'
- name: '2'
  steps:
  - {action: click, target: Notebooks}
  - {action: click, target: + New Notebook}
  - {action: type, target: Notebook title, value: Checkout Latency}
  - {action: click, target: Create}
  goals:
  - Create a notebook titled "Checkout Latency".
  - Start me a fresh write-up doc called Checkout Latency
  - The dashboards don't tell the whole story, so set up a notebook "Checkout Latency" for my findings.
  - Could you add Checkout Latency as a new notebook?
  near_goals:
  - Create a monitor titled "Checkout Latency".
  - The notebooks don't tell the whole story, so set up a dashboard "Checkout Latency" for my findings.
  - Could you rename the capacity notebook to Checkout Latency?
- name: '3'
  steps:
  - {action: click, target: Monitors}
  - {action: click, target: + New Monitor}
  - {action: type, target: 'e.g., High CPU on production hosts', value: Checkout Latency}
  - {action: click, target: Create Monitor}
  goals:
  - Create a monitor named "Checkout Latency" with the default settings.
  - Set up an alert rule called Checkout Latency
  - We missed the last incident entirely. Add a monitor "Checkout Latency"; I'll tune it later.
  - New metric monitor Checkout Latency, priority P3
  near_goals:
  - Create a dashboard named "Checkout Latency" with the default settings.
  - We missed the last incident entirely. Add a P1 monitor "Checkout Latency"; I'll tune it later.
  - New log monitor Checkout Latency, priority P3
- name: '4'
  steps:
  - {action: click, target: + New Dashboard}
  - {action: type, target: Dashboard title, value: Kafka Health}
  - {action: type, target: 'What does this dashboard track?', value: Consumer lag by topic}
  - {action: click, target: Create}
  goals:
  - Create a dashboard "Kafka Health" with the description "Consumer lag by topic".
  - Make a board called Kafka Health whose blurb reads Consumer lag by topic
  - After last week's incident we need a "Kafka Health" dashboard, described as "Consumer lag by topic". Leave the layout alone.
  - 'Ordered-grid dashboard please: title Kafka Health, description Consumer lag by topic'
  near_goals:
  - Create a free-form dashboard "Kafka Health" with the description "Consumer lag by topic".
  - Make a board called Consumer lag by topic whose blurb reads Kafka Health
  - After last week's incident we need a "Kafka Health" dashboard. Leave the layout alone.
- name: '5'
  steps:
  - {action: click, target: + New Dashboard}
  - {action: type, target: Dashboard title, value: Kafka Health}
  - {action: type, target: 'What does this dashboard track?', value: Consumer lag by topic}
  - {action: check, target: Free-form, value: 'on'}
  - {action: click, target: Create}
  goals:
  - Create a dashboard "Kafka Health" with description "Consumer lag by topic" and the Free-form layout.
  - I want a board where I can place graphs anywhere, named Kafka Health and summarised as Consumer lag by topic
  - The grid on API Health feels cramped. Make a new free-form dashboard, "Kafka Health", described as "Consumer lag by topic".
  - 'Add dashboard Kafka Health (free-form), description: Consumer lag by topic'
  near_goals:
  - Create a dashboard "Kafka Health" with description "Consumer lag by topic" and the Ordered Grid layout.
  - The grid on API Health feels cramped. Make a new free-form dashboard, "Kafka Health", with no description.
  - 'Add dashboard Kafka Health (free-form), description: Consumer lag by topic, and star it'
- name: '6'
  steps:
  - {action: click, target: + New Dashboard}
  - {action: type, target: Dashboard title, value: Kafka Health}
  - {action: check, target: Free-form, value: 'on'}
  - {action: click, target: Create}
  goals:
  - Create a Free-form dashboard titled "Kafka Health".
  - Give me a board named Kafka Health where charts aren't locked to a grid
  - Mike will write the description later; just set up the "Kafka Health" dashboard as free-form.
  - new dashboard Kafka Health, layout free-form
  near_goals:
  - Create a Free-form dashboard titled "Kafka Health" with the description "Consumer lag by topic".
  - Give me a board named Kafka Health where charts are locked to a grid
  - new dashboard Redis Health, layout free-form
- name: '7'
  steps:
  - {action: click, target: Web Store Performance}
  - {action: click, target: Clone}
  goals:
  - Clone the Web Store Performance dashboard.
  - Make a duplicate of the checkout team's storefront board
  - I want to experiment without touching the original, so copy Web Store Performance.
  - Copy of the Web Store Performance dashboard, please
  near_goals:
  - Clone the API Health dashboard.
  - Get rid of the checkout team's storefront board
  - Copy of the Web Store Performance dashboard, please, and delete the original
- name: '8'
  steps:
  - {action: click, target: Web Store Performance}
  - {action: click, target: Delete}
  goals:
  - Delete the Web Store Performance dashboard.
  - Get rid of the board tracking the web shop's frontend
  - API Health covers all this now. Remove the Web Store Performance dashboard but keep the monitors.
  - Under Dashboards, trash Web Store Performance
  near_goals:
  - Clone the Web Store Performance dashboard.
  - Get rid of the board tracking cloud spending
  - Web Store Performance covers all this now. Remove the API Health dashboard but keep the monitors.
- name: '9'
  steps:
  - {action: click, target: ☆, row: Web Store Performance}
  goals:
  - Star the Web Store Performance dashboard.
  - Put the checkout team's board in my favourites
  - 'I open it more than System Overview these days: favourite Web Store Performance.'
  - Please bookmark Web Store Performance
  near_goals:
  - Unstar the Web Store Performance dashboard.
  - Put the finance team's board in my favourites
  - 'I open it more than System Overview these days: duplicate Web Store Performance.'
- name: '10'
  steps:
  - {action: click, target: ★, row: MySQL - Overview}
  goals:
  - Unstar the MySQL - Overview dashboard.
  - Take the database board out of my favourites
  - We moved to Postgres. Remove the star from MySQL - Overview, but don't delete it.
  - unfavourite the MySQL dashboard
  near_goals:
  - Unstar the System Overview dashboard.
  - Put the database board in my favourites
  - We moved to Postgres. Remove the star from MySQL - Overview, then delete it.
- name: '11'
  steps:
  - {action: click, target: Monitors}
  - {action: click, target: 6bqa}
  - {action: click, target: Mute}
  goals:
  - Mute the monitor "High CPU on web-prod hosts".
  - Stop the processor alert for the web servers from nagging me
  - We're load testing tonight. Silence High CPU on web-prod hosts, but keep the monitor.
  - Please mute the web-prod CPU monitor
  near_goals:
  - Delete the monitor "High CPU on web-prod hosts".
  - Stop the processor alert for the API server from nagging me
  - Please unmute the web-prod CPU monitor
- name: '12'
  steps:
  - {action: click, target: Monitors}
  - {action: click, target: 6bqa}
  - {action: click, target: Delete}
  goals:
  - Delete the monitor "High CPU on web-prod hosts".
  - Get rid of the processor alert on the web servers for good
  - 'Autoscaling handles it now and muting isn''t enough: remove the web-prod CPU monitor.'
  - In Monitors, remove High CPU on web-prod hosts
  near_goals:
  - Delete the monitor "High CPU on api-prod-us-east-1b".
  - Silence the processor alert on the web servers for now
  - In Monitors, remove High CPU on web-prod hosts and Network throughput on web servers
- name: '13'
  steps:
  - {action: click, target: Monitors}
  - {action: click, target: 5xlm}
  - {action: click, target: Mute}
  goals:
  - Mute the monitor "High CPU on api-prod-us-east-1b".
  - Silence the backend team's processor alert on the API box
  - Alex already has an incident open, so mute the api-prod CPU monitor.
  - No more notifications from High CPU on api-prod-us-east-1b for now, thanks
  near_goals:
  - Mute the monitor "High CPU on web-prod hosts".
  - Remove the backend team's processor alert on the API box
  - Alex already has the monitor muted, so resolve the api-prod CPU incident.
- name: '14'
  steps:
  - {action: click, target: Monitors}
  - {action: check, target: Disk usage above 80% on db-prod, value: 'on'}
  - {action: check, target: Memory usage on cache hosts, value: 'on'}
  - {action: click, target: Mute}
  goals:
  - Mute the monitors "Disk usage above 80% on db-prod" and "Memory usage on cache hosts".
  - Quiet both the database disk alert and the cache memory alert
  - Storage maintenance starts soon. Mute the db-prod disk and cache memory monitors without deleting either.
  - 'bulk mute: cache hosts memory, db-prod disk usage'
  near_goals:
  - Delete the monitors "Disk usage above 80% on db-prod" and "Memory usage on cache hosts".
  - Quiet both the database disk alert and the web network alert
  - Storage maintenance starts soon. Mute the db-prod disk monitor without deleting it.
- name: '15'
  steps:
  - {action: click, target: Monitors}
  - {action: check, target: Disk usage above 80% on db-prod, value: 'on'}
  - {action: check, target: Memory usage on cache hosts, value: 'on'}
  - {action: click, target: Delete}
  goals:
  - Delete the monitors "Disk usage above 80% on db-prod" and "Memory usage on cache hosts".
  - Throw out the database disk alert along with the cache memory one
  - Those hosts are being retired, so remove the db-prod disk and cache memory monitors.
  - 'Please drop two monitors: cache hosts memory and db-prod disk usage'
  near_goals:
  - Delete the monitor "Memory usage on cache hosts".
  - Hush the database disk alert along with the cache memory one
  - 'Please drop two monitors: web-prod CPU and db-prod disk usage'
- name: '16'
  steps:
  - {action: click, target: Monitors}
  - {action: click, target: + New Monitor}
  - {action: type, target: Alert threshold, value: '85'}
  - {action: type, target: 'e.g., High CPU on production hosts', value: Worker CPU}
  - {action: click, target: Create Monitor}
  goals:
  - Create a monitor "Worker CPU" with an alert threshold of 85.
  - Set up a rule called Worker CPU that fires a full alert once CPU passes 85
  - 90 is too late for the workers. Add a monitor "Worker CPU" alerting at 85, leaving the warning level as is.
  - 'New monitor Worker CPU: alert 85, warn 70'
  near_goals:
  - Create a monitor "Worker CPU" with a warning threshold of 85.
  - Set up a rule called Worker CPU that fires a full alert once CPU drops below 85
  - 'New monitor Worker CPU: alert 70, warn 85'
- name: '17'
  steps:
  - {action: click, target: Monitors}
  - {action: click, target: + New Monitor}
  - {action: type, target: Warning threshold, value: '85'}
  - {action: type, target: 'e.g., High CPU on production hosts', value: Worker CPU}
  - {action: click, target: Create Monitor}
  goals:
  - Create a monitor "Worker CPU" with a warning threshold of 85.
  - Add a rule named Worker CPU that gives an early heads-up at 85
  - The workers idle near 78, which is fine. Make a "Worker CPU" monitor that warns at 85.
  - 'New monitor Worker CPU: alert 90, warn 85'
  near_goals:
  - Create a monitor "Worker CPU" with an alert threshold of 85.
  - The workers idle near 78, which is fine. Make a "Worker CPU" monitor that warns at 80.
  - 'New monitor Worker CPU: alert 95, warn 85'
- name: '18'
  steps:
  - {action: click, target: Monitors}
  - {action: click, target: + New Monitor}
  - {action: select, target: Metric, value: system.mem.used}
  - {action: select, target: Evaluation window, value: Last 15 minutes}
  - {action: type, target: 'e.g., High CPU on production hosts', value: Cache memory}
  - {action: select, target: Priority, value: P1}
  - {action: click, target: Create Monitor}
  goals:
  - Create a P1 monitor "Cache memory" on system.mem.used with an evaluation window of Last 15 minutes.
  - Watch used RAM over a quarter of an hour with a top-priority alert called Cache memory
  - Redis fell over twice. Add a monitor "Cache memory" for system.mem.used, 15 minute window, priority P1.
  - 'Monitor Cache memory: avg system.mem.used, last 15 min, P1'
  near_goals:
  - Create a P1 monitor "Cache memory" on system.mem.used with an evaluation window of Last 1 hour.
  - Watch used RAM over a quarter of an hour with a lowest-priority alert called Cache memory
  - Redis fell over twice. Add a monitor "Cache memory" for system.mem.used, 15 minute window.
- name: '19'
  steps:
  - {action: click, target: Monitors}
  - {action: click, target: + New Monitor}
  - {action: select, target: Metric, value: system.mem.used}
  - {action: select, target: Aggregation, value: max}
  - {action: type, target: 'e.g., High CPU on production hosts', value: Cache memory}
  - {action: click, target: Create Monitor}
  goals:
  - Create a monitor "Cache memory" on system.mem.used with max aggregation.
  - Set up an alert named Cache memory that looks at peak RAM used
  - Averages hide the spikes. I want a "Cache memory" monitor on the max of system.mem.used.
  - 'Monitor Cache memory: max system.mem.used, last 5 minutes'
  near_goals:
  - Create a monitor "Cache memory" on system.mem.used with min aggregation.
  - Set up an alert named Cache memory that looks at peak disk used
  - 'Monitor Cache memory: max system.mem.used, last 15 minutes'
- name: '20'
  steps:
  - {action: click, target: Monitors}
  - {action: click, target: + New Monitor}
  - {action: click, target: Log}
  - {action: type, target: 'e.g., High CPU on production hosts', value: Login failures}
  - {action: type, target: Describe the alert and who to notify..., value: Page the auth team}
  - {action: click, target: Create Monitor}
  goals:
  - Create a Log monitor "Login failures" with the notification message "Page the auth team".
  - Add an alert on log patterns called Login failures that says Page the auth team when it fires
  - Security saw odd user-service activity. Set up a log monitor "Login failures", message "Page the auth team".
  - log monitor; name Login failures; message Page the auth team
  near_goals:
  - Create an APM monitor "Login failures" with the notification message "Page the auth team".
  - Security saw odd user-service activity. Set up a log monitor "Login failures", message "Page the auth team", tagged "team:auth".
  - log monitor; name Page the auth team; message Login failures
- name: '21'
  steps:
  - {action: click, target: Monitors}
  - {action: click, target: + New Monitor}
  - {action: click, target: Log}
  - {action: type, target: 'e.g., High CPU on production hosts', value: Login failures}
  - {action: type, target: 'env:production, team:platform', value: 'team:auth'}
  - {action: click, target: Create Monitor}
  goals:
  - Create a Log monitor "Login failures" tagged "team:auth".
  - I'd like an alert on log patterns, named Login failures and labelled team:auth
  - No message needed yet, just a new log monitor "Login failures" with the tag "team:auth".
  - Add log monitor Login failures, tag team:auth, P3
  near_goals:
  - Create a Log monitor "Login failures" with the message "team:auth".
  - I'd like an alert on process status, named Login failures and labelled team:auth
  - Add log monitor Login failures, tag team:auth, P2
- name: '22'
  steps:
  - {action: click, target: Incidents}
  - {action: click, target: + Declare Incident}
  - {action: type, target: Brief description of the incident, value: Stripe webhooks delayed}
  - {action: click, target: SEV-1}
  - {action: click, target: Declare}
  goals:
  - Declare a SEV-1 incident titled "Stripe webhooks delayed".
  - Raise an outage called Stripe webhooks delayed, as severe as it gets
  - 'This is separate from the payment error incident: open a new one, "Stripe webhooks delayed", at SEV-1.'
  - 'New sev 1: Stripe webhooks delayed'
  near_goals:
  - Declare a SEV-4 incident titled "Stripe webhooks delayed".
  - Raise an outage called Stripe webhooks delayed, as mild as it gets
  - 'New sev 1: Stripe webhooks delayed, and resolve it right away'
- name: '23'
  steps:
  - {action: click, target: Incidents}
  - {action: click, target: + Declare Incident}
  - {action: type, target: Brief description of the incident, value: Stripe webhooks delayed}
  - {action: click, target: SEV-4}
  - {action: click, target: Declare}
  goals:
  - Declare a SEV-4 incident titled "Stripe webhooks delayed".
  - Report a new problem, Stripe webhooks delayed, at severity four
  - It's nothing like the SEV-1 we had on checkout. Open "Stripe webhooks delayed" as a SEV-4 incident.
  - Please log incident Stripe webhooks delayed (SEV-4)
  near_goals:
  - Declare a SEV-3 incident titled "Stripe webhooks delayed".
  - It's nothing like the SEV-4 we had on Kafka. Open "Stripe webhooks delayed" as a SEV-1 incident.
  - Please note Stripe webhooks delayed on the SEV-4 incident's timeline
- name: '24'
  steps:
  - {action: click, target: Incidents}
  - {action: click, target: 'SEV-2 active Payment service elevated error rate IC: sarah.chen 2h', row: payment-service}
  - {action: type, target: Add timeline note..., value: Stripe webhooks delayed}
  - {action: click, target: Add}
  goals:
  - Add the timeline note "Stripe webhooks delayed" to the incident Payment service elevated error rate.
  - Post an update on the ongoing payments outage saying Stripe webhooks delayed
  - Keep it active, but note "Stripe webhooks delayed" on the payment service incident.
  - 'Note for the active SEV-2: Stripe webhooks delayed'
  near_goals:
  - Add the timeline note "Stripe webhooks delayed" to the incident High CPU on api-prod-us-east-1b.
  - Open a new payments outage called Stripe webhooks delayed
  - 'Note for the active SEV-2: Stripe webhooks delayed. Then resolve it.'
- name: '25'
  steps:
  - {action: click, target: Incidents}
  - {action: click, target: 'SEV-2 active Payment service elevated error rate IC: sarah.chen 2h', row: payment-service}
  - {action: click, target: Resolve}
  goals:
  - Resolve the incident "Payment service elevated error rate".
  - Close out the payments outage
  - Stripe has recovered and the monitor is calming down, so mark the payment incident resolved.
  - resolve the active SEV-2
  near_goals:
  - Resolve the incident "High CPU on api-prod-us-east-1b causing request queuing".
  - Reopen the payments outage
  - Stripe has recovered and the incident is calming down, so mute the payment monitor.
- name: '26'
  steps:
  - {action: click, target: Incidents}
  - {action: click, target: 'SEV-3 active High CPU on api-prod-us-east-1b causing request queuing IC:', row: product-api}
  - {action: click, target: Resolve}
  goals:
  - Resolve the incident "High CPU on api-prod-us-east-1b causing request queuing".
  - Wrap up the outage Alex is leading
  - Payments is still broken, but the request queuing incident is over. Mark that one resolved.
  - Please close the API CPU incident
  near_goals:
  - Resolve the incident "High CPU on api-prod-us-east-1b causing request queuing" with the note "Rolled back the deploy".
  - Wrap up the outage Sarah is leading
  - Please mute the API CPU monitor
- name: '27'
  steps:
  - {action: click, target: Incidents}
  - {action: click, target: 'SEV-3 active High CPU on api-prod-us-east-1b causing request queuing IC:', row: product-api}
  - {action: type, target: Add timeline note..., value: Rolled back the deploy}
  - {action: click, target: Add}
  goals:
  - Add the note "Rolled back the deploy" to the timeline of the High CPU on api-prod-us-east-1b incident.
  - Log Rolled back the deploy on the outage Alex is running
  - Don't resolve it yet; just write "Rolled back the deploy" on the request queuing incident.
  - 'Update for the API CPU incident: Rolled back the deploy'
  near_goals:
  - Add the note "Rolled back the deploy" to the timeline of the Payment service incident.
  - Log Rolled back the deploy on the outage Alex is running and close it
  - 'Update for the API CPU incident: Restarted the host'
- name: '28'
  steps:
  - {action: click, target: Incidents}
  - {action: click, target: 'SEV-3 active High CPU on api-prod-us-east-1b causing request queuing IC:', row: product-api}
  - {action: type, target: Add timeline note..., value: Rolled back the deploy}
  - {action: click, target: Add}
  - {action: click, target: Resolve}
  goals:
  - Add the note "Rolled back the deploy" to the High CPU on api-prod-us-east-1b incident and resolve it.
  - Log Rolled back the deploy on Alex's outage, then close it out
  - Latency is normal again. Write "Rolled back the deploy" on the request queuing incident and mark it resolved.
  - 'Resolve the API CPU incident with a final note: Rolled back the deploy'
  near_goals:
  - Add the note "Rolled back the deploy" to the High CPU on api-prod-us-east-1b incident and leave it active.
  - Close out Alex's outage
  - Latency is normal again. Write "Rolled back the deploy" on the payment error incident and mark it resolved.
- name: '29'
  steps:
  - {action: click, target: Notebooks}
  - {action: click, target: ✕, row: Capacity Planning Q2 2026}
  goals:
  - Delete the notebook "Capacity Planning Q2 2026".
  - Bin Sarah's write-up on second-quarter capacity
  - The numbers are in the costs dashboard now, so remove the capacity planning notebook.
  - 'Notebooks: drop Capacity Planning Q2 2026'
  near_goals:
  - Delete the notebook "Weekly Infrastructure Review".
  - Bin Sarah's write-up on the payment investigation
  - The numbers are in the capacity planning notebook now, so remove the costs dashboard.
- name: '30'
  steps:
  - {action: click, target: Notebooks}
  - {action: click, target: ✕, row: Weekly Infrastructure Review}
  goals:
  - Delete the notebook "Weekly Infrastructure Review".
  - Throw away Alex's notebook
  - We stopped holding that meeting. Remove the weekly review notebook and keep the capacity one.
  - please get rid of Weekly Infrastructure Review
  near_goals:
  - Create the notebook "Weekly Infrastructure Review".
  - Throw away Lisa's notebook
  - We stopped holding that meeting. Remove the weekly review notebook and the capacity one.
- name: '31'
  steps:
  - {action: click, target: System Overview}
  - {action: click, target: Edit}
  - {action: click, target: ✕, row: Avg CPU %}
  goals:
  - Remove the Avg CPU % widget from the System Overview dashboard.
  - Take the average processor tile off the high-level infrastructure board
  - The per-host chart is enough, so delete Avg CPU % from System Overview.
  - 'System Overview: drop the Avg CPU widget'
  near_goals:
  - Remove the Avg Memory % widget from the System Overview dashboard.
  - Add an average processor tile to the high-level infrastructure board
  - The average is enough, so delete CPU Usage by Host from System Overview.
- name: '32'
  steps:
  - {action: click, target: System Overview}
  - {action: click, target: Edit}
  - {action: click, target: ✕, row: Avg Memory %}
  goals:
  - Remove the Avg Memory % widget from the System Overview dashboard.
  - Take the mean RAM tile off the system board
  - System Overview is cluttered. Delete its Avg Memory % widget; Avg CPU % stays.
  - Could you cut Avg Memory from System Overview?
  near_goals:
  - Remove the Memory Usage by Host widget from the System Overview dashboard.
  - Take the open alerts tile off the system board
  - System Overview is cluttered. Delete its Avg CPU % widget; Avg Memory % stays.
- name: '34'
  steps:
  - {action: click, target: Security}
  - {action: click, target: Host legacy-app-1 not reporting requires triage Detection Rule production 265d}
  - {action: click, target: Declare incident}
  goals:
  - In Security, declare an incident from the signal "Host legacy-app-1 not reporting requires triage".
  - Escalate the security finding about the silent legacy server to an incident
  - It could be compromised, so open an incident from the legacy-app-1 security signal.
  - 'legacy-app-1 security signal: declare incident'
  near_goals:
  - In Security, mark the signal "Host legacy-app-1 not reporting requires triage" as reviewed.
  - Escalate the security finding about web-store latency to an incident
  - 'legacy-app-1 security signal: declare incident, and mute its monitor'
- name: '35'
  steps:
  - {action: click, target: ☆, row: Infrastructure Costs}
  - {action: click, target: ★, row: API Health}
  goals:
  - Star the Infrastructure Costs dashboard and unstar API Health.
  - Swap the API board out of my favourites and the cloud spending one in
  - I'm moving to finance. Favourite Infrastructure Costs, and take the star off API Health.
  - unstar API Health, star Infrastructure Costs
  near_goals:
  - Unstar the Infrastructure Costs dashboard and star API Health.
  - Swap the MySQL board out of my favourites and the cloud spending one in
  - I'm moving to finance. Favourite Infrastructure Costs.
- name: '36'
  steps:
  - {action: click, target: ☆, row: Infrastructure Costs}
  - {action: click, target: Monitors}
  - {action: click, target: omfz}
  - {action: click, target: Mute}
  goals:
  - Star the Infrastructure Costs dashboard and mute the monitor "Host legacy-app-1 not reporting".
  - Favourite the cloud spending board and silence the alert about the legacy server
  - We shut legacy-app-1 down to save money. Mute its monitor and star Infrastructure Costs.
  - 'Two things: bookmark Infrastructure Costs, mute the legacy-app-1 monitor'
  near_goals:
  - Star the Infrastructure Costs dashboard and delete the monitor "Host legacy-app-1 not reporting".
  - Silence the alert about the legacy server
  - 'Two things: clone Infrastructure Costs, mute the legacy-app-1 monitor'
- name: '37'
  steps:
  - {action: click, target: Notebooks}
  - {action: click, target: ✕, row: Redis Cache Performance Analysis}
  - {action: click, target: + New Notebook}
  - {action: type, target: Notebook title, value: Redis Tuning}
  - {action: click, target: Create}
  goals:
  - Delete the notebook Redis Cache Performance Analysis and create a notebook "Redis Tuning".
  - Scrap Lisa's cache write-up and start a fresh one called Redis Tuning
  - The old Redis analysis notebook is out of date. Remove it, then add a new notebook "Redis Tuning".
  - New notebook Redis Tuning; also delete the Redis cache analysis one
  near_goals:
  - Delete the notebook Redis Cache Performance Analysis and create a dashboard "Redis Tuning".
  - Keep Lisa's cache write-up and start a fresh one called Redis Tuning
  - New notebook Redis Tuning; also delete the capacity planning one
