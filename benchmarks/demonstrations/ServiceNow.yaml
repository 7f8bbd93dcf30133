# Model-labelled. README.md names the application.
application: ServiceNow
demonstrations:
- name: '1'
  steps:
  - {action: click, target: Open}
  - {action: click, target: INC0010002}
  - {action: select, target: State, value: In Progress}
  - {action: click, target: Update}
  goals:
  - Set INC0010002 to In Progress.
  - We've started on the mobile email sync incident, update its state
  - email not syncing ticket -> in progress
  near_goals:
  - Put INC0010002 On Hold.
  - monitor flickering ticket -> in progress
- name: '2'
  steps:
  - {action: click, target: Open}
  - {action: click, target: INC0010007}
  - {action: click, target: Delete}
  - {action: click, target: OK}
  goals:
  - Delete incident INC0010007.
  - The flickering monitor ticket was logged by mistake; remove it
  - Open INC0010007, click Delete and confirm
  near_goals:
  - Close incident INC0010007.
  - Remove the 3rd floor printer ticket
- name: '3'
  steps:
  - {action: click, target: Open}
  - {action: check, target: iptk, value: 'on'}
  - {action: click, target: Close Selected}
  - {action: click, target: OK}
  goals:
  - Close the incident "Printer not responding on 3rd floor".
  - Close out the printer ticket
  - close the one incident that's on hold
  near_goals:
  - Delete the incident "Printer not responding on 3rd floor".
  - Close out the VPN ticket
- name: '4'
  steps:
  - {action: click, target: ▶ Change}
  - {action: click, target: 'Open #2'}
  - {action: click, target: Approve}
  goals:
  - Approve change CHG0030002.
  - Sign off on deploying the new email server
  - OK the change that's awaiting approval
  near_goals:
  - Reject change CHG0030002.
  - Sign off on patching the Windows servers
- name: '5'
  steps:
  - {action: click, target: ▶ Change}
  - {action: click, target: 'Open #2'}
  - {action: click, target: Reject}
  - {action: click, target: OK}
  goals:
  - Reject the change "Deploy new email server".
  - Turn down the email server rollout
  - deny CHG0030002
  near_goals:
  - Approve the change "Deploy new email server".
  - deny CHG0030003
- name: '6'
  steps:
  - {action: click, target: '3'}
  - {action: click, target: Mark all as read}
  goals:
  - Mark all notifications as read.
  - Clear my unread alerts
  - Click the bell, then Mark all as read
  near_goals:
  - Delete all notifications.
  - Mark just the SLA warning as read
- name: '7'
  steps:
  - {action: click, target: Open - Unassigned}
  - {action: click, target: ☆}
  goals:
  - Add "Open - Unassigned" to my favorites.
  - Star the list of incidents nobody owns yet
  - bookmark the unassigned incident queue
  near_goals:
  - Add "Assigned to me" to my favorites.
  - Unstar the unassigned incident queue
- name: '8'
  steps:
  - {action: click, target: Open}
  - {action: click, target: INC0010006}
  - {action: select, target: State, value: On Hold}
  - {action: click, target: Update}
  goals:
  - Put INC0010006 On Hold.
  - Park the shared drive incident for now
  - '"Cannot access shared drive" is waiting on the user, so set it on hold'
  near_goals:
  - Cancel INC0010006.
  - Park the SAP crash incident for now
- name: '9'
  steps:
  - {action: click, target: Open}
  - {action: click, target: INC0010008}
  - {action: select, target: Urgency *, value: 3 - Low}
  - {action: click, target: Update}
  goals:
  - Set the urgency of INC0010008 to 3 - Low.
  - The slow internet ticket isn't urgent; drop its urgency to low
  - 'slow connection incident: low urgency'
  near_goals:
  - Set the impact of INC0010008 to 3 - Low.
  - 'slow connection incident: high urgency'
- name: '10'
  steps:
  - {action: click, target: Open}
  - {action: click, target: INC0010001}
  - {action: type, target: Add a comment..., value: Please restart the VPN client and retry.}
  - {action: click, target: Post, row: Additional comments (Customer visible)}
  goals:
  - Post the comment "Please restart the VPN client and retry." on INC0010001.
  - 'Tell the caller on the VPN incident: Please restart the VPN client and retry.'
  - customer-visible reply on the VPN ticket, "Please restart the VPN client and retry."
  near_goals:
  - Post the work note "Please restart the VPN client and retry." on INC0010001.
  - 'Tell the caller on the slow internet incident: Please restart the VPN client and retry.'
- name: '11'
  steps:
  - {action: click, target: Open}
  - {action: click, target: INC0010004}
  - {action: type, target: Add a work note..., value: Replacement fuser ordered}
  - {action: click, target: Post, row: Work notes}
  goals:
  - Add the work note "Replacement fuser ordered" to INC0010004.
  - 'Note internally on the printer ticket: Replacement fuser ordered'
  - 3rd floor printer incident, work note Replacement fuser ordered
  near_goals:
  - Add the customer-visible comment "Replacement fuser ordered" to INC0010004.
  - Note "Replacement fuser ordered" on the printer ticket and resolve it
- name: '12'
  steps:
  - {action: click, target: Open}
  - {action: click, target: INC0010007}
  - {action: type, target: Search..., row: Assigned to, value: Beth}
  - {action: click, target: Beth Anglin}
  - {action: click, target: Update}
  goals:
  - Assign INC0010007 to Beth Anglin.
  - Have Beth Anglin handle the flickering monitor
  - give the monitor incident to Beth
  near_goals:
  - Assign INC0010007 to David Loo.
  - Make Beth Anglin the caller on the flickering monitor incident
- name: '13'
  steps:
  - {action: click, target: Create New}
  - {action: select, target: Category, value: Network}
  - {action: type, target: Search..., row: Assignment group *, value: Net}
  - {action: click, target: Network}
  - {action: type, target: Short description *, value: Wi-Fi down in the lobby}
  - {action: click, target: Submit}
  goals:
  - Create an incident "Wi-Fi down in the lobby", category Network, assignment group Network.
  - 'Report a network incident for the Network team: Wi-Fi down in the lobby'
  - log 'Wi-Fi down in the lobby' as an incident; both category and group are Network
  near_goals:
  - Create a problem "Wi-Fi down in the lobby" for the Network group.
  - 'Report a network incident for the Service Desk group: Wi-Fi down in the lobby'
- name: '14'
  steps:
  - {action: click, target: ▶ Problem}
  - {action: click, target: 'Create New #2'}
  - {action: select, target: Impact *, value: 1 - High}
  - {action: check, target: Known Error, value: 'on'}
  - {action: type, target: Short description *, value: Nightly backups time out}
  - {action: click, target: Submit}
  goals:
  - Create a problem "Nightly backups time out" with High impact, marked Known Error.
  - 'Record a high-impact known error: Nightly backups time out'
  - new problem record Nightly backups time out, impact 1, known error ticked
  near_goals:
  - Create a problem "Nightly backups time out" with High urgency, marked Known Error.
  - 'Raise a high-impact incident: Nightly backups time out'
- name: '15'
  steps:
  - {action: click, target: Open}
  - {action: click, target: INC0010002}
  - {action: click, target: Resolution Information}
  - {action: select, target: Close code *, value: Solved (Permanently)}
  - {action: type, target: Close notes *, value: Re-added the mail account}
  - {action: click, target: Resolve}
  goals:
  - Resolve INC0010002 as Solved (Permanently) with close notes "Re-added the mail account".
  - The mobile email issue is fixed for good. Resolve it, noting Re-added the mail account
  - 'resolve the email sync incident, permanent fix, notes: Re-added the mail account'
  near_goals:
  - Resolve INC0010002 as Solved (Workaround) with close notes "Re-added the mail account".
  - Add the work note Re-added the mail account to the email sync incident
- name: '16'
  steps:
  - {action: click, target: Open}
  - {action: click, target: INC0010006}
  - {action: type, target: Short description *, value: Finance share unreachable}
  - {action: select, target: Contact type, value: Walk-in}
  - {action: click, target: Update}
  goals:
  - On INC0010006, change the short description to "Finance share unreachable" and contact type to Walk-in.
  - Retitle the shared drive incident Finance share unreachable and record that it was reported in person
  - 'INC0010006: walk-in, summary Finance share unreachable'
  near_goals:
  - On INC0010006, change the short description to "Finance share unreachable".
  - 'INC0010006: self-service, summary Finance share unreachable'
- name: '17'
  steps:
  - {action: click, target: ▶ Service Catalog}
  - {action: click, target: Catalogs}
  - {action: click, target: Apple iPad}
  - {action: click, target: Add to Cart}
  goals:
  - Add an Apple iPad to the cart.
  - I need a tablet; put the iPad in my basket
  - 'service catalog: iPad into cart'
  near_goals:
  - Add a Standard Laptop to the cart.
  - Put three iPads in my basket
- name: '19'
  kind: compares
  steps:
  - {action: click, target: Open}
  - {action: click, target: INC0010003}
  - {action: type, target: Add a work note..., value: Escalated to the vendor}
  - {action: click, target: Post, row: Work notes}
  goals:
  - Add the work note "Escalated to the vendor" to the highest-priority open incident.
  - 'On our only critical open incident, note internally: Escalated to the vendor'
  - most severe open incident gets work note Escalated to the vendor
  near_goals:
  - Add the work note "Escalated to the vendor" to the lowest-priority open incident.
  - 'On our only critical open incident, tell the customer: Escalated to the vendor'
- name: '20'
  kind: every
  steps:
  - {action: click, target: Open}
  - {action: check, target: iptk, value: 'on'}
  - {action: check, target: 6iuo, value: 'on'}
  - {action: click, target: Close Selected}
  - {action: click, target: OK}
  goals:
  - Close all open incidents with Low priority.
  - Clear out the P4 tickets still open by closing them
  - bulk close every priority 4 open incident
  near_goals:
  - Close all open incidents with High priority.
  - Delete all the open P4 tickets
- name: '21'
  kind: visit
  steps:
  - {action: click, target: ▶ Knowledge}
  - {action: click, target: Articles}
  - {action: click, target: Resetting your password Password Reset GuideThis guide covers how to}
  goals:
  - Open the article "Resetting your password".
  - I forgot my password, show me the guide
  - 'KB: password reset instructions'
  near_goals:
  - Open the article "How to connect to VPN".
  - Reset my password
- name: '22'
  kind: visit
  steps:
  - {action: click, target: ▶ Configuration}
  - {action: click, target: Servers}
  goals:
  - Open the Servers list under Configuration.
  - Show me the servers in our CMDB
  - server CIs
  near_goals:
  - Open the Databases list under Configuration.
  - Add a server to our CMDB
- name: '23'
  kind: visit
  steps:
  - {action: click, target: ▶ Knowledge}
  - {action: click, target: Articles}
  - {action: click, target: Troubleshooting printer issues Printer Troubleshooting GuideCommon printer issues and their}
  goals:
  - Read the knowledge article "Troubleshooting printer issues".
  - Find the help page on fixing printers
  - pull up the printer how-to
  near_goals:
  - Open the printer incident.
  - pull up the Outlook how-to
- name: '24'
  kind: question
  steps:
  - {action: click, target: Open}
  goals:
  - How many incidents are open?
  - Count the open incidents
  answer: '8'
- name: '25'
  kind: question
  steps:
  - {action: click, target: ▶ Change}
  - {action: click, target: 'Open #2'}
  goals:
  - What type of change is CHG0030004?
  - Is CHG0030004 a normal, standard or emergency change?
  answer: Emergency
- name: '27'
  steps:
  - {action: click, target: ▶ Change}
  - {action: click, target: 'Create New #2'}
  - {action: click, target: Create Emergency Change An urgent change needed to resolve a}
  - {action: type, target: Short description, value: Replace failed core switch}
  - {action: click, target: Submit}
  goals:
  - Create an Emergency change "Replace failed core switch".
  - 'Raise an urgent, emergency change request: Replace failed core switch'
  - new change, emergency type, short description Replace failed core switch
  near_goals:
  - Create a Standard change "Replace failed core switch".
  - 'Raise an incident: Replace failed core switch'
