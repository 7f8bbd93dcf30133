# Model-labelled. README.md names the application.
application: django
demonstrations:
- name: '2'
  steps:
  - {action: click, target: Groups}
  - {action: click, target: Editors}
  - {action: type, target: Name, value: Senior Editors}
  - {action: click, target: Save}
  goals:
  - Change the name of the group Editors to "Senior Editors".
  - The Editors group should be called Senior Editors from now on
  - Open Groups, pick Editors, type Senior Editors as its name and save.
  - Change the Editors group so that its name is Senior Editors.
  - The Editors group should be called 'Senior Editors' from now on.
  - Rename the group Editors as "Senior Editors".
  near_goals:
  - Add a group named "Senior Editors".
  - The Curators group should be called Senior Editors from now on
  - Change the Volunteers group so that its name is Senior Editors.
  - The Editors group should be called 'Junior Editors' from now on.
  - Copy the group Editors as "Senior Editors".
- name: '3'
  steps:
  - {action: click, target: Groups}
  - {action: click, target: Volunteers}
  - {action: type, target: Name, value: Weekend Helpers}
  - {action: click, target: Save and continue editing}
  goals:
  - Rename the Volunteers group to "Weekend Helpers" and keep editing it.
  - Call the volunteers group Weekend Helpers
  - group Volunteers -> Weekend Helpers
  - Change the name of the group Volunteers to Weekend Helpers, then save and continue editing.
  - Call the Volunteers group 'Weekend Helpers' and stay on its form after saving.
  - Save "Weekend Helpers" as the new name for Volunteers, leaving the group open for more edits.
  near_goals:
  - Rename the Editors group to "Weekend Helpers".
  - Copy the volunteers group as Weekend Helpers
  - Change the name of the group Volunteers to Weekend Helpers, then save and add another.
  - Call the Volunteers group 'Weekday Helpers' and stay on its form after saving.
  - Save "Weekend Helpers" as the new name for Editors, leaving the group open for more edits.
- name: '5'
  steps:
  - {action: click, target: Add, row: Flat pages}
  - {action: type, target: 'URL:', value: /opening-hours/}
  - {action: type, target: 'Title:', value: Opening Hours}
  - {action: type, target: 'Content:', value: Open daily from ten to five.}
  - {action: select, target: 'Sites:', value: '127.0.0.1:8608'}
  - {action: click, target: Save}
  goals:
  - Add a flat page with URL /opening-hours/, title "Opening Hours" and content "Open daily from ten to five." on site 127.0.0.1:8608.
  - 'Put a static page called Opening Hours on our site at /opening-hours/, saying: Open daily from ten to five.'
  - 'New flat page for the one site we have. Title: Opening Hours. URL: /opening-hours/. Text: Open daily from ten to five.'
  - On site 127.0.0.1:8608, add a flat page titled Opening Hours at /opening-hours/ with the content "Open daily from ten to five."
  - Create a static page 'Opening Hours' that says 'Open daily from ten to five.', at /opening-hours/ on 127.0.0.1:8608.
  - Visitors keep asking, so put up a page at /opening-hours/ on 127.0.0.1:8608 with the heading "Opening Hours" and the text "Open daily from ten to five."
  near_goals:
  - Add a wiki article titled "Opening Hours" with the content "Open daily from ten to five."
  - 'Put a members-only static page called Opening Hours on our site at /opening-hours/, saying: Open daily from ten to five.'
  - On site 127.0.0.1:8608, add a flat page titled Opening Hours at /opening-hours/ with the content "Open daily from ten to six."
  - Create a static page 'Opening Hours' that says 'Open daily from ten to five.', at /opening-times/ on 127.0.0.1:8608.
  - Visitors keep asking, so put up a page at /opening-hours/ on 127.0.0.1:8608 with the text "Opening Hours" and the heading "Open daily from ten to five."
- name: '6'
  steps:
  - {action: click, target: Add, row: Flat pages}
  - {action: type, target: 'URL:', value: /staff/}
  - {action: type, target: 'Title:', value: Staff Area}
  - {action: select, target: 'Sites:', value: '127.0.0.1:8608'}
  - {action: click, target: Advanced options}
  - {action: check, target: Registration required, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Add the flat page "Staff Area" at /staff/ on site 127.0.0.1:8608, with registration required.
  - Our site needs a Staff Area page at /staff/ that only logged-in users can see
  - 'login-only flat page on our site: /staff/, titled Staff Area'
  - Add a flat page with URL /staff/ and title Staff Area on 127.0.0.1:8608, and tick Registration required.
  - On 127.0.0.1:8608, create a 'Staff Area' page at /staff/ that only logged-in users can view.
  - Set up a login-protected page called "Staff Area" at /staff/ for the site 127.0.0.1:8608.
  near_goals:
  - Our site needs a Staff Area page at /staff/ that anyone can see
  - Add the flat page "Staff Area" at /team/ on site 127.0.0.1:8608, with registration required.
  - Add a flat page with URL /staff/ and title Staff Area on 127.0.0.1:8608, and tick Enable comments.
  - On 127.0.0.1:8608, create a 'Staff Area' page at /staff/ that anyone can view.
  - Set up a login-protected page called "Staff Room" at /staff/ for the site 127.0.0.1:8608.
- name: '7'
  steps:
  - {action: click, target: Flat pages, row: Add}
  - {action: click, target: /expenses/}
  - {action: type, target: Title, value: Expense Claims}
  - {action: click, target: Save}
  goals:
  - Change the title of the flat page /expenses/ to "Expense Claims".
  - Retitle the expenses page as Expense Claims
  - The Expenses page heading is unclear; make it 'Expense Claims'.
  - Set the title of the Expenses flat page to Expense Claims.
  - Retitle the page at /expenses/ as 'Expense Claims'.
  - The heading "Expenses" is too vague, so rename that page "Expense Claims".
  near_goals:
  - Retitle the purchasing page as Expense Claims
  - Change the content of the flat page /expenses/ to "Expense Claims".
  - Set the content of the Expenses flat page to Expense Claims.
  - Retitle the page at /backups/ as 'Expense Claims'.
  - The heading "Expenses" is too vague, so rename that page "Expense Reports".
- name: '9'
  steps:
  - {action: click, target: Flat pages, row: Add}
  - {action: click, target: /backups/}
  - {action: type, target: Content, value: Backups run nightly at two.}
  - {action: click, target: Save}
  goals:
  - Set the content of the flat page /backups/ to "Backups run nightly at two."
  - 'Replace the text on the Backups page with: Backups run nightly at two.'
  - backups page body -> 'Backups run nightly at two.'
  - Change the content of the Backups flat page to 'Backups run nightly at two.'
  - 'The body of /backups/ should read: Backups run nightly at two.'
  - Our schedule has changed, so replace the text on the Backups page with "Backups run nightly at two."
  near_goals:
  - Set the title of the flat page /backups/ to "Backups run nightly at two."
  - 'Replace the text on the Incident Response page with: Backups run nightly at two.'
  - Change the title of the Backups flat page to 'Backups run nightly at two.'
  - 'The body of /backups/ should read: Backups run weekly at two.'
  - Our schedule has changed, so replace the text on the Expenses page with "Backups run nightly at two."
- name: '14'
  steps:
  - {action: click, target: Groups}
  - {action: click, target: Volunteers}
  - {action: click, target: Choose all permissions}
  - {action: click, target: Save}
  goals:
  - Give the Volunteers group all permissions.
  - Volunteers should have every right there is
  - Open the group Volunteers, click Choose all permissions and save.
  - Choose all permissions for the group Volunteers and save.
  - Grant the Volunteers group every available right.
  - We trust our volunteers, so give their group full permissions.
  near_goals:
  - Remove all permissions from the Volunteers group.
  - Curators should have every right there is
  - Remove all permissions for the group Volunteers and save.
  - Grant the Editors group every available right.
  - We trust our volunteers, so give their group view-only permissions.
- name: '15'
  steps:
  - {action: click, target: Groups}
  - {action: click, target: Editors}
  - {action: click, target: Remove all permissions}
  - {action: click, target: Save}
  goals:
  - Remove all permissions from the group Editors.
  - Strip the editors group of its rights
  - Keep the Editors group, but leave it with no permissions.
  - Change the Editors group by removing all its permissions.
  - Revoke every right that the Editors group has.
  - During the audit, the Editors group should have no permissions.
  near_goals:
  - Delete the group Editors.
  - Grant the editors group every right
  - Change the Editors group by removing all its members.
  - Revoke every right that the Volunteers group has.
  - During the audit, the Editors group should have all permissions.
- name: '16'
  kind: visit
  steps:
  - {action: click, target: Users}
  - {action: type, target: Search, value: Nair}
  - {action: click, target: 'Search #2'}
  goals:
  - Search the users for "Nair".
  - Look up the account of somebody called Nair
  - 'user search: Nair'
  - In Users, run a search for Nair.
  - Look up the accounts that match 'Nair'.
  - Find any user called "Nair".
  near_goals:
  - Delete the user Nair.
  - Search the articles for "Nair".
  - In Groups, run a search for Nair.
  - Look up the accounts that match 'Blair'.
  - Deactivate any user called "Nair".
- name: '18'
  kind: question
  steps:
  - {action: click, target: Articles}
  goals:
  - How many wiki articles are there?
  - What's the article count
  answer: '11'
- name: '19'
  kind: visit
  steps:
  - {action: click, target: Groups}
  - {action: click, target: Editors}
  - {action: click, target: History}
  goals:
  - Open the history of the group Editors.
  - Show me what changes were made to the editors group
  - Editors group change log
  - Show the change history for the Editors group.
  - I want to see the log of past edits to the group Editors.
  - Bring up the record of who modified the Editors group.
  near_goals:
  - Open the history of the group Curators.
  - Undo the last change to the editors group
  - Show the change history for the Volunteers group.
  - I want to clear the log of past edits to the group Editors.
  - Bring up the record of who belongs to the Editors group.
