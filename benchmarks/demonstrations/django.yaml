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
  near_goals:
  - Add a group named "Senior Editors".
  - The Curators group should be called Senior Editors from now on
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
  near_goals:
  - Rename the Editors group to "Weekend Helpers".
  - Copy the volunteers group as Weekend Helpers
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
  near_goals:
  - Add a wiki article titled "Opening Hours" with the content "Open daily from ten to five."
  - 'Put a members-only static page called Opening Hours on our site at /opening-hours/, saying: Open daily from ten to five.'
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
  near_goals:
  - Our site needs a Staff Area page at /staff/ that anyone can see
  - Add the flat page "Staff Area" at /team/ on site 127.0.0.1:8608, with registration required.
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
  near_goals:
  - Retitle the purchasing page as Expense Claims
  - Change the content of the flat page /expenses/ to "Expense Claims".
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
  near_goals:
  - Set the title of the flat page /backups/ to "Backups run nightly at two."
  - 'Replace the text on the Incident Response page with: Backups run nightly at two.'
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
  near_goals:
  - Remove all permissions from the Volunteers group.
  - Curators should have every right there is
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
  near_goals:
  - Delete the group Editors.
  - Grant the editors group every right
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
  near_goals:
  - Delete the user Nair.
  - Search the articles for "Nair".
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
  near_goals:
  - Open the history of the group Curators.
  - Undo the last change to the editors group
