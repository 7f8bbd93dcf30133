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
  - Update the state of incident INC0010002 to In Progress.
  - Work has begun on "Email not syncing on mobile", so mark it as in progress.
  - Move the mobile email sync incident from New to In Progress.
  near_goals:
  - Put INC0010002 On Hold.
  - monitor flickering ticket -> in progress
  - Update the state of incident INC0010003 to In Progress.
  - Work has begun on "Email not syncing on mobile", so mark it as in progress and assign it to me.
  - Move the mobile email sync incident from New to On Hold.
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
  - Delete the incident "Monitor flickering intermittently".
  - INC0010007 was logged by mistake, so remove it.
  - Get rid of the flickering monitor incident for good.
  near_goals:
  - Close incident INC0010007.
  - Remove the 3rd floor printer ticket
  - Close the incident "Monitor flickering intermittently".
  - INC0010001 was logged by mistake, so remove it.
  - Get rid of the flickering monitor problem record for good.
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
  - Please close incident INC0010004.
  - The 3rd floor printer works again, so set its incident to Closed.
  - Mark Beth Anglin's on-hold printer incident as closed.
  near_goals:
  - Delete the incident "Printer not responding on 3rd floor".
  - Close out the VPN ticket
  - Please close incident INC0010006.
  - The 3rd floor printer works again, so delete its incident.
  - Mark Beth Anglin's on-hold printer incident as in progress.
- name: '4'
  steps:
  - {action: click, target: ▶ Change}
  - {action: click, target: 'Open #2'}
  - {action: click, target: Approve}
  goals:
  - Approve change CHG0030002.
  - Sign off on deploying the new email server
  - OK the change that's awaiting approval
  - Approve the change request "Deploy new email server".
  - Sign off on CHG0030002.
  - The email server deployment looks fine, so grant that change its approval.
  near_goals:
  - Reject change CHG0030002.
  - Sign off on patching the Windows servers
  - Reject the change request "Deploy new email server".
  - Sign off on CHG0030003.
  - The email server deployment looks fine, so grant that change its approval and close it.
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
  - Reject change request CHG0030002.
  - Turn down the change for deploying the new email server.
  - It's too risky, so deny the email server change request.
  near_goals:
  - Approve the change "Deploy new email server".
  - deny CHG0030003
  - Reject change request CHG0030001.
  - Sign off the change for deploying the new email server.
  - It's too risky, so delete the email server change request.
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
  - Add the Open - Unassigned incident list to Favorites.
  - Star the list of open, unassigned incidents.
  - I check "Open - Unassigned" every morning, so bookmark it.
  near_goals:
  - Add "Assigned to me" to my favorites.
  - Unstar the unassigned incident queue
  - Remove the Open - Unassigned incident list from Favorites.
  - Star the list of resolved incidents.
  - I check "Open - Unassigned" every morning, so export it.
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
  - Change the state of INC0010006 to On Hold.
  - We're waiting on the user, so place the shared drive incident on hold.
  - Mark David Loo's "Cannot access shared drive" incident as On Hold.
  near_goals:
  - Cancel INC0010006.
  - Park the SAP crash incident for now
  - Change the state of INC0010008 to On Hold.
  - We're waiting on the user, so take the shared drive incident off hold.
  - Mark David Loo's "Cannot access shared drive" incident as Resolved.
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
  - On incident INC0010008, change Urgency to 3 - Low.
  - Lower the urgency of the slow internet incident in Building A to Low.
  - Fred Luddy's slow connection incident can wait, so make it low urgency.
  near_goals:
  - Set the impact of INC0010008 to 3 - Low.
  - 'slow connection incident: high urgency'
  - On incident INC0010008, change Impact to 3 - Low.
  - Lower the urgency of the slow internet incident in Building A to Medium.
  - Fred Luddy's VPN incident can wait, so make it low urgency.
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
  - Add "Please restart the VPN client and retry." to the additional comments of INC0010001.
  - 'On the "Unable to connect to VPN" incident, tell the customer: ''Please restart the VPN client and retry.'''
  - Leave a customer-visible message on INC0010001 that reads "Please restart the VPN client and retry."
  near_goals:
  - Post the work note "Please restart the VPN client and retry." on INC0010001.
  - 'Tell the caller on the slow internet incident: Please restart the VPN client and retry.'
  - Add "Please restart the VPN client and retry." to the work notes of INC0010001.
  - 'On the "Unable to connect to VPN" incident, tell the customer: ''Please reinstall the VPN client and retry.'''
  - Leave a customer-visible message on INC0010010 that reads "Please restart the VPN client and retry."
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
  - Post "Replacement fuser ordered" as a work note on incident INC0010004.
  - Leave an internal note on the 3rd floor printer incident saying 'Replacement fuser ordered'.
  - Record Replacement fuser ordered in the work notes of Beth Anglin's printer incident.
  near_goals:
  - Add the customer-visible comment "Replacement fuser ordered" to INC0010004.
  - Note "Replacement fuser ordered" on the printer ticket and resolve it
  - Post "Replacement fuser ordered" as a customer-visible comment on incident INC0010004.
  - Leave an internal note on the 3rd floor printer incident saying 'Replacement toner ordered'.
  - Record Replacement fuser ordered in the work notes of David Loo's shared drive incident.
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
  - Set "Assigned to" on INC0010007 to Beth Anglin.
  - Give the flickering monitor incident to Beth Anglin.
  - Beth Anglin should handle INC0010007 from now on.
  near_goals:
  - Assign INC0010007 to David Loo.
  - Make Beth Anglin the caller on the flickering monitor incident
  - Set "Caller" on INC0010007 to Beth Anglin.
  - Give the flickering monitor incident to David Loo.
  - Beth Anglin should handle INC0010002 from now on.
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
  - Create a new incident with short description "Wi-Fi down in the lobby", with both category and assignment group set to Network.
  - Log 'Wi-Fi down in the lobby' as a Network incident and route it to the Network group.
  - For the Network team, raise an incident in the Network category titled Wi-Fi down in the lobby.
  near_goals:
  - Create a problem "Wi-Fi down in the lobby" for the Network group.
  - 'Report a network incident for the Service Desk group: Wi-Fi down in the lobby'
  - Create a new problem with short description "Wi-Fi down in the lobby", with both category and assignment group set to Network.
  - Log 'Wi-Fi down in the lobby' as a Network incident and route it to the Service Desk group.
  - For the Network team, raise an incident in the Network category titled Wi-Fi down in the cafeteria.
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
  - Create a problem with short description "Nightly backups time out", impact 1 - High and Known Error checked.
  - Log a high-impact problem, 'Nightly backups time out', and flag it as a known error.
  - Open a problem record named Nightly backups time out; it is a known error and its impact is high.
  near_goals:
  - Create a problem "Nightly backups time out" with High urgency, marked Known Error.
  - 'Raise a high-impact incident: Nightly backups time out'
  - Create a problem with short description "Nightly backups time out", urgency 1 - High and Known Error checked.
  - Log a low-impact problem, 'Nightly backups time out', and flag it as a known error.
  - Open a problem record named Nightly backups time out; it is not a known error and its impact is high.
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
  - Resolve incident INC0010002 with close code Solved (Permanently) and the close notes "Re-added the mail account".
  - 'The mobile email sync incident is permanently solved: mark it resolved with that code and the note ''Re-added the mail account''.'
  - With "Re-added the mail account" as the resolution notes, set INC0010002 to resolved as Solved (Permanently).
  near_goals:
  - Resolve INC0010002 as Solved (Workaround) with close notes "Re-added the mail account".
  - Add the work note Re-added the mail account to the email sync incident
  - Resolve incident INC0010002 with close code Solved (Work Around) and the close notes "Re-added the mail account".
  - 'The mobile email sync incident is permanently solved: mark it resolved with that code and the note ''Removed the mail account''.'
  - With "Re-added the mail account" as the resolution notes, set INC0010012 to resolved as Solved (Permanently).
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
  - Update INC0010006 so that its contact type is Walk-in and its short description is "Finance share unreachable".
  - Retitle the "Cannot access shared drive" incident to 'Finance share unreachable' and record that it came in as a walk-in.
  - David Loo's shared drive incident was a walk-in; set that, and rename it Finance share unreachable.
  near_goals:
  - On INC0010006, change the short description to "Finance share unreachable".
  - 'INC0010006: self-service, summary Finance share unreachable'
  - Update INC0010006 so that its contact type is Phone and its short description is "Finance share unreachable".
  - Retitle the "Cannot access shared drive" incident to 'Sales share unreachable' and record that it came in as a walk-in.
  - David Loo's shared drive incident was a walk-in; set that, and add the work note Finance share unreachable.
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
  - From the Service Catalog, add the Apple iPad to my cart.
  - I need a tablet, so put one iPad in my shopping cart.
  - Place an Apple iPad in my basket.
  near_goals:
  - Add a Standard Laptop to the cart.
  - Put three iPads in my basket
  - From the Service Catalog, add the External Monitor to my cart.
  - I need a tablet, so put one iPad in my shopping cart and check out.
  - Take the Apple iPad out of my basket.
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
  - In Knowledge, open the "Resetting your password" article.
  - Show me the guide on how to reset my corporate password.
  - I'd like to read knowledge article KB0010002.
  near_goals:
  - Open the article "How to connect to VPN".
  - Reset my password
  - In Knowledge, edit the "Resetting your password" article.
  - Show me the guide on how to set up my corporate VPN.
  - I'd like to read knowledge article KB0010004.
- name: '22'
  kind: visit
  steps:
  - {action: click, target: ▶ Configuration}
  - {action: click, target: Servers}
  goals:
  - Open the Servers list under Configuration.
  - Show me the servers in our CMDB
  - server CIs
  - Under Configuration, go to Servers.
  - Show me the configuration items that are servers.
  - Bring up the list of servers in the CMDB.
  near_goals:
  - Open the Databases list under Configuration.
  - Add a server to our CMDB
  - Under Configuration, go to Databases.
  - Retire the configuration items that are servers.
  - Bring up the list of server incidents.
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
  - Create a change request of type Emergency with the short description "Replace failed core switch".
  - The network is down, so raise an emergency change titled Replace failed core switch.
  - Submit 'Replace failed core switch' as a new emergency change.
  near_goals:
  - Create a Standard change "Replace failed core switch".
  - 'Raise an incident: Replace failed core switch'
  - Create a change request of type Normal with the short description "Replace failed core switch".
  - The network is down, so raise an emergency change titled Replace failed core router.
  - Submit 'Replace failed core switch' as a new emergency incident.
