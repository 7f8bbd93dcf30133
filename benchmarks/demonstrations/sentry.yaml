# Model-labelled. README.md names the application.
application: sentry
demonstrations:
- name: '1'
  steps:
  - {action: click, target: lucide square, row: DatabaseError}
  - {action: click, target: Resolve}
  goals:
  - Resolve the DatabaseError issue.
  - Mark the db-primary connection failure as fixed.
  - The database is back up, so resolve FLASK-API-D23; the IntegrityError stays open.
  - FLASK-API-D23 -> resolved
  near_goals:
  - Archive the DatabaseError issue.
  - Mark the duplicate username failure as fixed.
  - FLASK-API-D23 and FLASK-API-A91 -> resolved
- name: '2'
  steps:
  - {action: click, target: lucide square, row: DatabaseError}
  - {action: click, target: Archive}
  goals:
  - Archive the DatabaseError issue.
  - Shelve the error about failing to connect to db-primary.
  - It's just noise from the maintenance window - archive FLASK-API-D23 without resolving it.
  - Please move DatabaseError to Archived.
  near_goals:
  - Archive the IntegrityError issue.
  - Mark the error about failing to connect to db-primary as fixed.
  - Please move DatabaseError out of Archived.
- name: '3'
  steps:
  - {action: click, target: lucide square, row: IntegrityError}
  - {action: click, target: lucide square, row: DatabaseError}
  - {action: click, target: Resolve}
  goals:
  - Resolve the IntegrityError and DatabaseError issues.
  - Close the unique-username error and the db-primary connection error as fixed.
  - Maria's migration fixed both FLASK-API-A91 and FLASK-API-D23. Resolve them.
  - 'Bulk resolve: DatabaseError, IntegrityError'
  near_goals:
  - Merge the IntegrityError and DatabaseError issues.
  - Maria's migration fixed both FLASK-API-A91 and FLASK-API-E55. Resolve them.
  - 'Bulk resolve: DatabaseError, IntegrityError, RuntimeException'
- name: '4'
  steps:
  - {action: click, target: '''NoneType'' object has no attribute ''split'''}
  - {action: click, target: Resolve}
  goals:
  - Resolve the TypeError "'NoneType' object has no attribute 'split'".
  - Mark the NoneType split crash as fixed.
  - Keith's patch is live, so resolve the NoneType issue.
  - resolve REACT-59F
  near_goals:
  - Resolve the TypeError "Cannot read properties of undefined".
  - Keith's patch is live, so archive the NoneType issue.
  - reopen REACT-59F
- name: '5'
  steps:
  - {action: click, target: lucide square, row: Cannot read properties of undefined (reading 'map')}
  - {action: click, target: Resolve}
  goals:
  - Resolve the TypeError "Cannot read properties of undefined (reading 'map')".
  - Close the undefined map crash as fixed.
  - We added a null guard. Resolve the react-app TypeError, not the NoneType one.
  - Could you resolve REACT-APP-2E1?
  near_goals:
  - Resolve the TypeError "'NoneType' object has no attribute 'split'".
  - Shelve the undefined map crash.
  - Could you bookmark REACT-APP-2E1?
- name: '6'
  steps:
  - {action: click, target: '''NoneType'' object has no attribute ''split'''}
  - {action: click, target: lucide star}
  goals:
  - Bookmark the issue REACT-59F.
  - Add the NoneType split crash to my favourites.
  - I'll need it at standup, so star the NoneType TypeError.
  - star the 'NoneType' issue
  near_goals:
  - Subscribe to the issue REACT-59F.
  - Take the NoneType split crash out of my favourites.
  - I'll need it at standup, so star the ReferenceError.
- name: '7'
  steps:
  - {action: click, target: '''NoneType'' object has no attribute ''split'''}
  - {action: click, target: lucide bell}
  goals:
  - Subscribe to the issue "'NoneType' object has no attribute 'split'".
  - Keep me posted on the NoneType crash.
  - Keith stays the owner, but I want notifications for REACT-59F.
  - Follow REACT-59F
  near_goals:
  - Unsubscribe from the issue "'NoneType' object has no attribute 'split'".
  - Keith stays the owner, but I want a bookmark on REACT-59F.
  - Follow SPRING-F7C
- name: '8'
  steps:
  - {action: click, target: '''NoneType'' object has no attribute ''split'''}
  - {action: click, target: ● Critical}
  - {action: click, target: ● Low}
  goals:
  - Set the priority of REACT-59F to Low.
  - Give the NoneType crash the least urgency there is.
  - Only bots hit the NoneType TypeError - drop it to low priority but leave it open.
  - 'NoneType issue: Critical to Low'
  near_goals:
  - Set the priority of REACT-59F to Medium.
  - Only bots hit the NoneType TypeError - drop it to low priority and archive it.
  - 'ReferenceError issue: priority to Low'
- name: '9'
  steps:
  - {action: click, target: '''NoneType'' object has no attribute ''split'''}
  - {action: click, target: ● Critical}
  - {action: click, target: ● High}
  goals:
  - Change the NoneType TypeError's priority to High.
  - Take the NoneType split crash down one notch from critical.
  - There is a workaround now, so REACT-59F should be High priority.
  - REACT-59F priority high, please
  near_goals:
  - Change the NoneType TypeError's priority to Low.
  - There is a workaround now, so REACT-APP-2E1 should be High priority.
  - REACT-59F priority high and assign to Maria, please
- name: '10'
  steps:
  - {action: click, target: '''NoneType'' object has no attribute ''split'''}
  - {action: click, target: KR Keith Ryan}
  - {action: click, target: MC Maria Chen}
  goals:
  - Assign REACT-59F to Maria Chen.
  - Hand the NoneType crash over to Maria.
  - Keith is on holiday; Maria Chen should own the NoneType TypeError.
  - 'NoneType issue: reassign from Keith to Maria'
  near_goals:
  - Assign REACT-59F to Sam Park.
  - Hand the initialization crash over to Maria.
  - 'NoneType issue: reassign from Maria to Keith'
- name: '11'
  steps:
  - {action: click, target: '''NoneType'' object has no attribute ''split'''}
  - {action: click, target: KR Keith Ryan}
  - {action: click, target: Unassign}
  goals:
  - Unassign the issue REACT-59F.
  - Take Keith off the NoneType crash so that nobody owns it.
  - We'll pick an owner at triage. Clear the assignee of the NoneType TypeError.
  - 'REACT-59F: no assignee'
  near_goals:
  - Unsubscribe from the issue REACT-59F.
  - Take Keith off the NoneType crash so that Jane owns it.
  - We'll pick an owner at triage. Clear the assignee of the ReferenceError.
- name: '12'
  steps:
  - {action: click, target: Cannot access before initialization}
  - {action: click, target: Alex Thompson}
  - {action: click, target: Maria Chen}
  goals:
  - Assign the ReferenceError issue to Maria Chen.
  - Pass Alex's "Cannot access before initialization" bug to Maria.
  - Alex is swamped, so make Maria the owner of JAVASCRIPT-3B2.
  - 'ReferenceError assignee: Maria'
  near_goals:
  - Assign the RuntimeException issue to Maria Chen.
  - Pass Alex's "Cannot access before initialization" bug to Keith.
  - 'ReferenceError assignee: Maria, priority Low'
- name: '15'
  steps:
  - {action: click, target: Dashboards}
  - {action: click, target: Create Dashboard}
  - {action: type, target: Frontend health dashboard, value: Checkout failures}
  - {action: click, target: Create}
  goals:
  - Create a dashboard titled "Checkout failures".
  - Set up a new board for charts and call it Checkout failures.
  - Frontend Overview is too crowded - add a dashboard named "Checkout failures".
  - 'New dashboard: Checkout failures'
  near_goals:
  - Create an alert titled "Checkout failures".
  - Frontend Overview is too crowded - rename that dashboard "Checkout failures".
  - 'New dashboard: Payment failures'
- name: '16'
  steps:
  - {action: click, target: Alerts}
  - {action: click, target: Create Alert}
  - {action: type, target: 'e.g., High error rate on checkout', value: Checkout failures}
  - {action: click, target: Create Rule}
  goals:
  - Create an alert rule named "Checkout failures".
  - Warn us whenever a javascript event shows up for the first time; call the rule Checkout failures.
  - We missed last week's outage. Add an alert "Checkout failures" with the default settings.
  - Issue Alert Checkout failures, project javascript
  near_goals:
  - Create a dashboard named "Checkout failures".
  - Warn us whenever a flask-api event shows up for the first time; call the rule Checkout failures.
  - Metric Alert Checkout failures, project javascript
- name: '17'
  steps:
  - {action: click, target: Alerts}
  - {action: click, target: Create Alert}
  - {action: type, target: 'e.g., High error rate on checkout', value: Checkout failures}
  - {action: select, target: Type, value: Metric Alert}
  - {action: select, target: Project, value: flask-api}
  - {action: click, target: Create Rule}
  goals:
  - Create a Metric Alert "Checkout failures" for the flask-api project.
  - Set up a metric-based warning on the Flask service, called Checkout failures.
  - The sale starts Friday, so flask-api needs a new metric alert named "Checkout failures".
  - 'New rule Checkout failures: metric, flask-api, when an event is first seen'
  near_goals:
  - Create a Transaction Alert "Checkout failures" for the flask-api project.
  - Set up a metric-based warning on the Spring service, called Checkout failures.
  - 'New rule Checkout failures: metric, flask-api, when event frequency exceeds threshold'
- name: '18'
  steps:
  - {action: click, target: Alerts}
  - {action: click, target: Create Alert}
  - {action: type, target: 'e.g., High error rate on checkout', value: Checkout failures}
  - {action: select, target: Project, value: flask-api}
  - {action: select, target: Condition, value: When event frequency exceeds threshold}
  - {action: click, target: Create Rule}
  goals:
  - Create the alert "Checkout failures" for flask-api with the condition When event frequency exceeds threshold.
  - Warn us when flask-api events come in too often; name the rule Checkout failures.
  - One-offs don't matter. Add a flask-api alert "Checkout failures" that fires on event frequency.
  - Issue alert Checkout failures, flask-api, frequency over threshold
  near_goals:
  - Create the alert "Checkout failures" for flask-api with the condition When an event is first seen.
  - One-offs don't matter. Add a react-app alert "Checkout failures" that fires on event frequency.
  - Metric alert Checkout failures, flask-api, frequency over threshold
- name: '19'
  steps:
  - {action: click, target: Settings}
  - {action: type, target: Organization Name, value: greenleaf}
  - {action: click, target: Save Changes}
  goals:
  - Change the organization name to "greenleaf".
  - Our company should be called greenleaf here from now on.
  - 'We rebranded: rename Empower Plant to "greenleaf", keeping its slug.'
  - 'Org name: greenleaf'
  near_goals:
  - Change the organization slug to "greenleaf".
  - 'We rebranded: rename Empower Plant to "greenleaf", and make Admin the default role.'
  - 'Team name: greenleaf'
- name: '21'
  steps:
  - {action: click, target: Settings}
  - {action: select, target: Timezone, value: Europe/London}
  - {action: click, target: Save Changes}
  goals:
  - Set the organization's timezone to Europe/London.
  - Put our clocks on UK time.
  - Most of the team has moved, so switch from UTC to London; the default role stays Member.
  - 'Settings: timezone London'
  near_goals:
  - Set the organization's timezone to Asia/Tokyo.
  - Put our clocks on New York time.
  - 'Settings: timezone London, default role Manager'
- name: '22'
  steps:
  - {action: click, target: Settings}
  - {action: select, target: Timezone, value: Europe/London}
  - {action: select, target: Default Role, value: Manager}
  - {action: click, target: Save Changes}
  goals:
  - Set the timezone to Europe/London and the default role to Manager.
  - Use UK time, and have newcomers start out as managers.
  - The London leads join next week. Make Manager the default role and change the timezone to theirs.
  - 'Org settings: London time, default role Manager'
  near_goals:
  - Set the timezone to Europe/London and the default role to Admin.
  - Use California time, and have newcomers start out as managers.
  - 'Org settings: London time'
- name: '23'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Integrations}
  - {action: click, target: Disconnect, row: 🔵}
  goals:
  - Disconnect the Jira integration.
  - Unhook us from Jira.
  - Our Jira licence ran out - remove that integration, but keep Slack.
  - 'Integrations: Jira off'
  near_goals:
  - Disconnect the GitHub integration.
  - Hook us up to Jira.
  - Our Jira licence ran out - remove that integration, and install Asana.
- name: '24'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Integrations}
  - {action: click, target: Disconnect, row: 💬}
  goals:
  - Disconnect the Slack integration.
  - Cut the link that posts to our Slack channels.
  - Email is enough for us now, so uninstall Slack.
  - Please remove Slack from our integrations.
  near_goals:
  - Install the Slack integration.
  - Email is enough for us now, so uninstall Slack and Vercel.
  - Please remove Jira from our integrations.
- name: '25'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Integrations}
  - {action: click, target: Install, row: 📋}
  goals:
  - Install the Asana integration.
  - Hook us up to Asana.
  - Design tracks its work in Asana; connect it and leave Jira as it is.
  - add Asana under Integrations
  near_goals:
  - Install the PagerDuty integration.
  - Unhook us from Asana.
  - Design tracks its work in Asana; connect it and disconnect Jira.
- name: '29'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Integrations}
  - {action: click, target: Disconnect, row: 🔵}
  - {action: click, target: Install, row: 📋}
  goals:
  - Disconnect Jira and install Asana.
  - Swap our Jira hookup for Asana.
  - We changed trackers last week, so remove the Jira integration and connect Asana.
  - 'Integrations: Asana on, Jira off'
  near_goals:
  - Disconnect Asana and install Jira.
  - Swap our Slack hookup for Asana.
  - We changed trackers last week, so remove the Jira integration.
- name: '32'
  steps:
  - {action: click, target: lucide square, row: N+1 Query Detected}
  - {action: click, target: lucide square, row: Slow DB Query}
  - {action: click, target: Archive, row: 2 selected}
  goals:
  - Archive the N+1 Query Detected and Slow DB Query issues.
  - Shelve the issue about 47 queries and the one about the 12500ms query.
  - Performance work is postponed. Archive FLASK-API-E55 and SPRING-B88.
  - 'Slow DB Query + N+1: archive both'
  near_goals:
  - Merge the N+1 Query Detected and Slow DB Query issues.
  - Performance work is postponed. Archive SPRING-B88.
  - 'Slow DB Query + N+1: resolve both'
- name: '34'
  steps:
  - {action: click, target: '''NoneType'' object has no attribute ''split'''}
  - {action: click, target: blue lucide chevron down}
  - {action: click, target: In next release}
  goals:
  - Resolve REACT-59F in the next release.
  - Mark the NoneType crash as fixed as of the upcoming version.
  - The patch is merged but not deployed, so resolve the NoneType TypeError in the next release.
  - 'NoneType issue: resolved in next release'
  near_goals:
  - Resolve REACT-59F in the current release.
  - Mark the undefined map crash as fixed as of the upcoming version.
  - 'NoneType issue: archived until next release'
- name: '35'
  steps:
  - {action: click, target: lucide square, row: N+1 Query Detected}
  - {action: click, target: lucide square, row: Slow DB Query}
  - {action: click, target: Merge}
  goals:
  - Merge the N+1 Query Detected and Slow DB Query issues.
  - Combine the 47-queries issue and the slow query issue into one.
  - FLASK-API-E55 and SPRING-B88 have the same cause - merge them.
  - Please fold Slow DB Query and N+1 together.
  near_goals:
  - Merge the N+1 Query Detected and DatabaseError issues.
  - FLASK-API-E55 and SPRING-B88 have the same cause - archive them.
  - Please fold Slow DB Query and N+1 together and resolve the result.
- name: '36'
  steps:
  - {action: click, target: '''NoneType'' object has no attribute ''split'''}
  - {action: click, target: KR Keith Ryan}
  - {action: click, target: SP Sam Park}
  - {action: click, target: lucide star}
  goals:
  - Assign REACT-59F to Sam Park and bookmark it.
  - Hand the NoneType crash to Sam and put it in my favourites.
  - Sam wrote that parser. Make him the assignee of the NoneType TypeError, and star it for me.
  - 'REACT-59F: star, owner Sam'
  near_goals:
  - Assign REACT-59F to Sam Park and subscribe to it.
  - Hand the NoneType crash to Alex and put it in my favourites.
  - Sam wrote that parser. Make him the assignee of the NoneType TypeError.
- name: '37'
  steps:
  - {action: click, target: 'UNIQUE constraint failed: auth_user.username'}
  - {action: click, target: lucide bell}
  - {action: click, target: Resolve}
  goals:
  - Subscribe to the IntegrityError issue and resolve it.
  - Mark the unique username error fixed, and keep me posted on it.
  - It might come back, so follow FLASK-API-A91 as well as resolving it.
  - 'IntegrityError: notifications on, resolved'
  near_goals:
  - Bookmark the IntegrityError issue and resolve it.
  - It might come back, so follow FLASK-API-A91 as well as archiving it.
  - 'DatabaseError: notifications on, resolved'
- name: '38'
  steps:
  - {action: click, target: Settings}
  - {action: type, target: Organization Name, value: greenleaf}
  - {action: select, target: Default Role, value: Admin}
  - {action: click, target: Save Changes}
  goals:
  - Set the organization name to "greenleaf" and the default role to Admin.
  - Call our company greenleaf, and let newcomers start as administrators.
  - 'After the spin-off we''re tiny: rename the org "greenleaf" and default new members to Admin.'
  - Org greenleaf, default role Admin, timezone UTC
  near_goals:
  - Set the organization name to "greenleaf" and the default role to Manager.
  - 'After the spin-off we''re tiny: rename the org "greenleaf".'
  - Org greenleaf, default role Admin, timezone London
