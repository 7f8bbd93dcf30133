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
- name: '101'
  steps:
  - {action: click, target: Groups}
  - {action: click, target: Curators}
  - {action: type, target: Name, value: Collections Team}
  - {action: click, target: Save}
  goals:
  - Rename the group Curators to "Collections Team".
  - The curators go by Collections Team now, so relabel them
  - After the merger with the volunteers' office, Curators should be called "Collections Team". Keep its permissions.
  - 'Curators group, new name: Collections Team'
  near_goals:
  - Rename the group Editors to "Collections Team".
  - After the merger with the volunteers' office, we need a new group called "Collections Team".
  - 'Curators group, new name: Collections Team, and give it all permissions'
- name: '102'
  steps:
  - {action: click, target: Groups}
  - {action: click, target: Volunteers}
  - {action: type, target: Name, value: Collections Team}
  - {action: click, target: Save}
  goals:
  - Change the name of the Volunteers group to Collections Team.
  - Our volunteers want to be known as "Collections Team" from now on.
  - They mostly help the curators these days, so retitle the Volunteers group "Collections Team".
  - please call the volunteers group Collections Team
  near_goals:
  - Change the name of the Curators group to Collections Team.
  - They mostly help the curators these days, so delete the Volunteers group.
  - please call the volunteers group Collections Crew
- name: '103'
  steps:
  - {action: click, target: Groups}
  - {action: click, target: Curators}
  - {action: select, target: Available permissions Choose permissions by selecting them and then select, value: Flat Pages | flat page | Can view flat page}
  - {action: click, target: Choose selected permissions}
  - {action: click, target: Save}
  goals:
  - Give the Curators group the permission "Can view flat page".
  - Let curators see flat pages.
  - Curators keep asking the editors for printouts. Grant them view access to flat pages, nothing more.
  - Add Can view flat page to Curators
  near_goals:
  - Give the Curators group the permission "Can change flat page".
  - Let volunteers see flat pages.
  - Remove Can view flat page from Curators
- name: '104'
  steps:
  - {action: click, target: Groups}
  - {action: click, target: Curators}
  - {action: select, target: Available permissions Choose permissions by selecting them and then select, value: Flat Pages | flat page | Can change flat page}
  - {action: click, target: Choose selected permissions}
  - {action: click, target: Save}
  goals:
  - Add the permission "Can change flat page" to the group Curators.
  - Allow curators to edit flat pages.
  - The editors are swamped, so Curators should be able to change flat pages too, though not delete them.
  - curators need edit rights on flat pages
  near_goals:
  - Allow curators to create flat pages.
  - The editors are swamped, so Curators should be able to change and delete flat pages too.
  - volunteers need edit rights on flat pages
- name: '105'
  steps:
  - {action: click, target: Groups}
  - {action: click, target: Volunteers}
  - {action: select, target: Available permissions Choose permissions by selecting them and then select, value: Flat Pages | flat page | Can view flat page}
  - {action: click, target: Choose selected permissions}
  - {action: click, target: Save}
  goals:
  - Grant Volunteers the Can view flat page permission.
  - Let the volunteers read flat pages in the admin.
  - New helpers start on Monday; the Volunteers group needs permission to view flat pages.
  - Could you give volunteers view rights for flat pages?
  near_goals:
  - Grant Curators the Can view flat page permission.
  - Let the volunteers edit flat pages in the admin.
  - New helpers start on Monday; the Volunteers group needs permission to view log entries.
- name: '106'
  steps:
  - {action: click, target: Groups}
  - {action: click, target: Editors}
  - {action: select, target: Chosen permissions Remove permissions by selecting them and then select, value: Flat Pages | flat page | Can delete flat page}
  - {action: click, target: Remove selected permissions}
  - {action: click, target: Save}
  goals:
  - Remove the permission "Can delete flat page" from Editors.
  - Stop editors from getting rid of flat pages.
  - Someone wiped the parking page last week. Revoke the Editors' right to delete flat pages and leave their other rights alone.
  - 'Editors group: no more deleting flat pages'
  near_goals:
  - Remove the permission "Can add flat page" from Editors.
  - Stop editors from seeing flat pages.
  - Someone wiped the parking page last week. Revoke all of the Editors' rights.
- name: '107'
  steps:
  - {action: click, target: Groups}
  - {action: click, target: Editors}
  - {action: select, target: Chosen permissions Remove permissions by selecting them and then select, value: Flat Pages | flat page | Can add flat page}
  - {action: click, target: Remove selected permissions}
  - {action: click, target: Save}
  goals:
  - Take Can add flat page out of the Editors group's permissions.
  - Editors shouldn't be able to create flat pages any more.
  - We have too many pages already, so withdraw the permission to add flat pages from Editors. They can still change them.
  - revoke "Can add flat page" for editors
  near_goals:
  - Editors shouldn't be able to modify flat pages any more.
  - We have too many pages already, so withdraw the permissions to add and change flat pages from Editors.
  - grant "Can add flat page" to editors
- name: '108'
  steps:
  - {action: click, target: Groups}
  - {action: click, target: Editors}
  - {action: select, target: Available permissions Choose permissions by selecting them and then select, value: Administration | log entry | Can view log entry}
  - {action: click, target: Choose selected permissions}
  - {action: click, target: Save}
  goals:
  - Give the Editors group the permission Can view log entry.
  - Let editors look at the admin log entries.
  - For the audit in March, Editors need "Can view log entry" on top of what they have.
  - 'Editors: add view access to log entries'
  near_goals:
  - Give the user admin the permission Can view log entry.
  - Let editors erase the admin log entries.
  - For the audit in March, Curators need "Can view log entry" on top of what they have.
- name: '109'
  steps:
  - {action: click, target: Users}
  - {action: click, target: admin}
  - {action: type, target: First name, value: Jordan}
  - {action: click, target: Save}
  goals:
  - Change the first name of the user admin to "Jordan".
  - Alex Morgan's given name should read Jordan.
  - Alex goes by another name now. Put Jordan as the first name on the admin account, keeping the surname.
  - admin user, first name "Jordan"
  near_goals:
  - Change the last name of the user admin to "Jordan".
  - Alex goes by another name now. Put Jordan as the username on the admin account, keeping the surname.
  - grace user, first name "Jordan"
- name: '110'
  steps:
  - {action: click, target: Users}
  - {action: click, target: admin}
  - {action: type, target: Last name, value: Jordan}
  - {action: click, target: Save}
  goals:
  - Set the last name of user admin to Jordan.
  - Alex Morgan got married and took the surname "Jordan"; update the account.
  - 'The family name on the admin account is out of date: make it "Jordan", but don''t touch the email.'
  - Please change Alex's surname to Jordan
  near_goals:
  - Set the first name of user admin to Jordan.
  - Priya Nair got married and took the surname "Jordan"; update the account.
  - Please change Alex's surname to Jordan and the username to ajordan
- name: '111'
  steps:
  - {action: click, target: Users}
  - {action: click, target: admin}
  - {action: type, target: Username, value: amorgan}
  - {action: type, target: Email address, value: alex.morgan@example.org}
  - {action: click, target: Save}
  goals:
  - For the user admin, set the username to "amorgan" and the email address to "alex.morgan@example.org".
  - Alex should sign in as amorgan and get mail at alex.morgan@example.org.
  - Generic logins are being retired. Rename the admin account to amorgan, with email alex.morgan@example.org.
  - 'Alex Morgan: login "amorgan", email "alex.morgan@example.org"'
  near_goals:
  - For the user admin, set the email address to "alex.morgan@example.org".
  - Tomas should sign in as amorgan and get mail at alex.morgan@example.org.
  - Generic logins are being retired. Create a new account amorgan, with email alex.morgan@example.org.
- name: '112'
  steps:
  - {action: click, target: Users}
  - {action: click, target: admin}
  - {action: type, target: Email address, value: alex.morgan@example.org}
  - {action: click, target: Save}
  goals:
  - Change the email address of the user admin to alex.morgan@example.org.
  - Mail for Alex Morgan should go to "alex.morgan@example.org".
  - The shared inbox is closing, so use "alex.morgan@example.org" for the admin user. The login stays the same.
  - 'Under Users, update Alex''s email: alex.morgan@example.org'
  near_goals:
  - Change the email address of the user admin to alex.morgan@example.org and the username to amorgan.
  - Mail for Alex Morgan should go to "a.morgan@example.org".
  - 'Under Users, update Grace''s email: alex.morgan@example.org'
- name: '113'
  steps:
  - {action: click, target: Users}
  - {action: click, target: admin}
  - {action: check, target: Superuser status, value: 'off'}
  - {action: click, target: Save}
  goals:
  - Untick Superuser status for the user admin.
  - Alex Morgan should no longer have every permission automatically.
  - Priya runs the site now. Take away Alex's superuser rights, but keep the account active.
  - demote admin from superuser
  near_goals:
  - Untick Staff status for the user admin.
  - Priya runs the site now. Take away Alex's superuser rights and deactivate the account.
  - make admin a superuser
- name: '114'
  steps:
  - {action: click, target: Users}
  - {action: click, target: admin}
  - {action: check, target: Staff status, value: 'off'}
  - {action: click, target: Save}
  goals:
  - Turn off Staff status for the user admin.
  - Alex Morgan shouldn't count as staff any more.
  - Alex is moving to the front desk, so remove the staff flag from that account without deactivating it.
  - Please revoke Alex's staff status.
  near_goals:
  - Turn off Superuser status for the user admin.
  - Tomas Lindqvist shouldn't count as staff any more.
  - Alex is moving to the front desk, so remove that account from the Editors group without deactivating it.
- name: '115'
  steps:
  - {action: click, target: Users}
  - {action: click, target: admin}
  - {action: check, target: Active, value: 'off'}
  - {action: click, target: Save}
  goals:
  - Uncheck Active on the user admin.
  - Suspend Alex Morgan's account.
  - Alex is on leave until June. Disable the account, but don't delete it.
  - deactivate user admin
  near_goals:
  - Delete Alex Morgan's account.
  - Alex is back from leave in June. Enable the account again.
  - deactivate user priya
- name: '116'
  steps:
  - {action: click, target: Users}
  - {action: click, target: admin}
  - {action: select, target: Available groups, value: Curators}
  - {action: click, target: Choose selected groups}
  - {action: click, target: Save}
  goals:
  - Add the user admin to the group Curators.
  - Make Alex Morgan one of the curators.
  - Alex is helping with the spring exhibition, so put them in Curators while staying in Editors.
  - Curators membership for Alex, please
  near_goals:
  - Add the user admin to the group Volunteers.
  - Make Grace Okafor one of the curators.
  - Alex is helping with the spring exhibition, so put them in Curators instead of Editors.
- name: '117'
  steps:
  - {action: click, target: Users}
  - {action: click, target: admin}
  - {action: select, target: Available groups, value: Volunteers}
  - {action: click, target: Choose selected groups}
  - {action: click, target: Save}
  goals:
  - Put the user admin in the Volunteers group.
  - Sign Alex Morgan up with the volunteers.
  - The curators are short of weekend help. Alex should join Volunteers.
  - add Alex to volunteers
  near_goals:
  - Put the user admin in the Volunteers and Curators groups.
  - The volunteers are short of weekend help. Alex should join Curators.
  - drop Alex from volunteers
- name: '118'
  steps:
  - {action: click, target: Users}
  - {action: click, target: admin}
  - {action: select, target: Chosen groups, value: Editors}
  - {action: click, target: Remove selected groups}
  - {action: click, target: Save}
  goals:
  - Remove the user admin from the group Editors.
  - Alex Morgan isn't one of the editors any more; take them off.
  - Alex has handed the newsletter to Grace, so end Alex's Editors membership. The group itself stays.
  - kick Alex out of Editors
  near_goals:
  - Add the user admin to the group Editors.
  - Priya Nair isn't one of the editors any more; take them off.
  - Alex has handed the newsletter to Grace, so delete the Editors group.
- name: '119'
  steps:
  - {action: click, target: Users}
  - {action: click, target: admin}
  - {action: select, target: Available user permissions Choose user permissions by selecting them and, value: Administration | log entry | Can view log entry}
  - {action: click, target: Choose selected user permissions}
  - {action: click, target: Save}
  goals:
  - Give the user admin the permission "Can view log entry".
  - Let Alex Morgan personally read the log entries.
  - 'The auditors want rights listed explicitly: grant Can view log entry directly to Alex, not through a group.'
  - 'Alex''s user permissions: add view log entry'
  near_goals:
  - Give the group Editors the permission "Can view log entry".
  - Let Alex Morgan personally edit the log entries.
  - 'Alex''s user permissions: remove view log entry'
- name: '120'
  steps:
  - {action: click, target: Users}
  - {action: click, target: admin}
  - {action: type, target: 'Date:', row: 'Date joined:', value: '2025-03-17'}
  - {action: click, target: Save}
  goals:
  - Set Date joined of the user admin to 2025-03-17.
  - Alex Morgan actually started with us on 17 March 2025; fix that on the account.
  - The import reset the dates. Backdate Alex's join date to March 17, 2025, leaving the time as is.
  - admin joined 2025-03-17, please correct
  near_goals:
  - Set Last login of the user admin to 2025-03-17.
  - Alex Morgan actually started with us on 17 May 2025; fix that on the account.
  - tomas joined 2025-03-17, please correct
- name: '121'
  steps:
  - {action: click, target: Users}
  - {action: click, target: admin}
  - {action: type, target: 'Date:', row: 'Last login:', value: '2025-03-17'}
  - {action: click, target: Save}
  goals:
  - Change the Last login date of the user admin to 2025-03-17.
  - Record that Alex Morgan last signed in on 17 March 2025.
  - We're testing the dormant accounts report, so set Alex's last login to March 17, 2025.
  - 'last login for admin: 2025-03-17'
  near_goals:
  - Change the Date joined of the user admin to 2025-03-17.
  - Record that Alex Morgan signed up on 17 March 2025.
  - We're testing the dormant accounts report, so clear Alex's last login.
- name: '122'
  steps:
  - {action: click, target: Add, row: Sites}
  - {action: type, target: Domain name, value: shop.example.org}
  - {action: type, target: Display name, value: Museum Shop}
  - {action: click, target: Save}
  goals:
  - Add a site with domain name "shop.example.org" and display name "Museum Shop".
  - Register shop.example.org as another website, shown as Museum Shop.
  - Online sales begin in May. Set up the site "Museum Shop" at shop.example.org next to the existing one.
  - 'New site: Museum Shop, shop.example.org'
  near_goals:
  - Add a site with domain name "Museum Shop" and display name "shop.example.org".
  - Online sales begin in May. Change the existing site to "Museum Shop" at shop.example.org.
  - 'New flat page: Museum Shop, /shop/'
- name: '123'
  steps:
  - {action: click, target: Add, row: Sites}
  - {action: type, target: Domain name, value: archive.example.org}
  - {action: type, target: Display name, value: Town Archive}
  - {action: click, target: Save}
  goals:
  - Create the site Town Archive with the domain archive.example.org.
  - We also host "archive.example.org" now; list it under the name "Town Archive".
  - The old articles are getting their own home, so add a site called Town Archive on archive.example.org.
  - Could you add archive.example.org to Sites as "Town Archive"?
  near_goals:
  - Create the site Town Archive with the domain archive.example.com.
  - The old articles are getting their own home, so add a redirect to archive.example.org.
  - Could you remove archive.example.org, "Town Archive", from Sites?
- name: '124'
  steps:
  - {action: click, target: Add, row: Flat pages}
  - {action: type, target: 'URL:', value: /shop/}
  - {action: type, target: 'Title:', value: Museum Shop}
  - {action: select, target: 'Sites:', value: '127.0.0.1:8608'}
  - {action: click, target: Save}
  goals:
  - Add a flat page with URL /shop/ and title "Museum Shop" on site 127.0.0.1:8608.
  - Put up an empty static page called Museum Shop at /shop/ on our only site.
  - Grace will write the text later. For now create the flat page "Museum Shop" at "/shop/" on 127.0.0.1:8608.
  - New flat page Museum Shop, /shop/, site 127.0.0.1:8608, no login needed
  near_goals:
  - Add a flat page with URL /shop/ and title "Museum Shop" on site 127.0.0.1:8608, with registration required.
  - Put up an empty static page called Museum Shop at /store/ on our only site.
  - New flat page Museum Shop, /shop/, site 127.0.0.1:8608, content Coming soon
- name: '125'
  steps:
  - {action: click, target: Add, row: Flat pages}
  - {action: type, target: 'URL:', value: /shop/}
  - {action: type, target: 'Title:', value: Museum Shop}
  - {action: type, target: 'Content:', value: Postcards and prints are sold in the foyer.}
  - {action: select, target: 'Sites:', value: '127.0.0.1:8608'}
  - {action: click, target: Save}
  goals:
  - Add the flat page "Museum Shop" at /shop/ on 127.0.0.1:8608 with content "Postcards and prints are sold in the foyer."
  - 'Publish a static page on our site at /shop/, headed Museum Shop, saying: Postcards and prints are sold in the foyer.'
  - Visitors keep asking about souvenirs. Make a flat page /shop/ on the existing site, titled Museum Shop, that reads "Postcards and prints are sold in the foyer."
  - flat page /shop/ on 127.0.0.1:8608; title Museum Shop; text Postcards and prints are sold in the foyer.
  near_goals:
  - Add the flat page "Museum Shop" at /shop/ on 127.0.0.1:8608 with no content.
  - 'Publish a wiki article headed Museum Shop, saying: Postcards and prints are sold in the foyer.'
  - flat page /shop/ on 127.0.0.1:8608; title Museum Shop; text Postcards and prints are sold in the foyer.; members only
- name: '126'
  steps:
  - {action: click, target: Add, row: Flat pages}
  - {action: type, target: 'URL:', value: /shop/}
  - {action: type, target: 'Title:', value: Museum Shop}
  - {action: select, target: 'Sites:', value: '127.0.0.1:8608'}
  - {action: click, target: Advanced options}
  - {action: check, target: Registration required, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Create the flat page Museum Shop at /shop/ on 127.0.0.1:8608 with Registration required ticked.
  - Put a members-only static page "Museum Shop" at "/shop/" on our site.
  - 'Prices aren''t final, so only logged-in users may see it: add a flat page "Museum Shop", URL /shop/, on the existing site.'
  - 'New login-only flat page on 127.0.0.1:8608: Museum Shop, /shop/'
  near_goals:
  - Create the flat page Museum Shop at /shop/ on 127.0.0.1:8608 with Registration required unticked.
  - Put a public static page "Museum Shop" at "/shop/" on our site.
  - 'New login-only flat page on 127.0.0.1:8608: Museum Cafe, /shop/'
- name: '127'
  steps:
  - {action: click, target: Add, row: Flat pages}
  - {action: type, target: 'URL:', value: /rooms/}
  - {action: type, target: 'Title:', value: Room Booking}
  - {action: select, target: 'Sites:', value: '127.0.0.1:8608'}
  - {action: click, target: Advanced options}
  - {action: type, target: Template name, value: flatpages/wide.html}
  - {action: click, target: Save}
  goals:
  - Add a flat page "Room Booking" at /rooms/ on 127.0.0.1:8608 with template name "flatpages/wide.html".
  - Start a static page Room Booking at /rooms/ on our site, laid out with flatpages/wide.html.
  - Meeting Rooms stays as it is; I want a separate flat page "Room Booking" at /rooms/ on the same site using flatpages/wide.html.
  - new flat page /rooms/, Room Booking, template flatpages/wide.html, site 127.0.0.1:8608
  near_goals:
  - Add a flat page "Room Booking" at /rooms/ on 127.0.0.1:8608 with the default template.
  - Turn the Meeting Rooms flat page into "Room Booking" at /rooms/ on the same site using flatpages/wide.html.
  - new flat page /rooms/, Room Booking, template flatpages/narrow.html, site 127.0.0.1:8608
- name: '128'
  steps:
  - {action: click, target: Flat pages, row: Add}
  - {action: click, target: /meeting-rooms/}
  - {action: type, target: 'Title:', value: Room Booking}
  - {action: click, target: Save}
  goals:
  - Change the title of the flat page /meeting-rooms/ to "Room Booking".
  - The page about meeting rooms should be headed Room Booking.
  - People can't find how to reserve Cedar. Retitle the Meeting Rooms page "Room Booking", keeping its address.
  - rename Meeting Rooms page to Room Booking
  near_goals:
  - Change the content of the flat page /meeting-rooms/ to "Room Booking".
  - People can't find how to reserve Cedar. Retitle the Meeting Rooms page "Room Booking" and move it to /rooms/.
  - add a page named Room Booking
- name: '129'
  steps:
  - {action: click, target: Flat pages, row: Add}
  - {action: click, target: /meeting-rooms/}
  - {action: type, target: 'URL:', value: /rooms/}
  - {action: type, target: 'Title:', value: Room Booking}
  - {action: click, target: Save}
  goals:
  - On the flat page Meeting Rooms, set the URL to /rooms/ and the title to Room Booking.
  - Move the meeting rooms page to "/rooms/" and call it "Room Booking".
  - The door signs are being reprinted, so /meeting-rooms/ becomes /rooms/ with the heading "Room Booking". Same text.
  - 'Meeting Rooms page: title Room Booking, address /rooms/'
  near_goals:
  - On the flat page Meeting Rooms, set the URL to /rooms/.
  - Copy the meeting rooms page to "/rooms/" and call it "Room Booking".
  - 'Visitor Parking page: title Room Booking, address /rooms/'
- name: '130'
  steps:
  - {action: click, target: Flat pages, row: Add}
  - {action: click, target: /meeting-rooms/}
  - {action: type, target: 'URL:', value: /rooms/}
  - {action: click, target: Save}
  goals:
  - Change the URL of the flat page Meeting Rooms to "/rooms/".
  - Shorten the meeting rooms page's address to /rooms/.
  - The link is too long for the poster. Move /meeting-rooms/ to /rooms/, keeping the title.
  - Meeting Rooms should live at "/rooms/"
  near_goals:
  - Change the URL of the flat page Meeting Rooms to "/rooms/" and its title to "Rooms".
  - The link is too long for the poster. Add a redirect from /meeting-rooms/ to /rooms/.
  - Onboarding should live at "/rooms/"
- name: '131'
  steps:
  - {action: click, target: Flat pages, row: Add}
  - {action: click, target: /meeting-rooms/}
  - {action: click, target: Advanced options}
  - {action: type, target: Template name, value: flatpages/wide.html}
  - {action: click, target: Save}
  goals:
  - Set the template name of the flat page /meeting-rooms/ to "flatpages/wide.html".
  - Render the meeting rooms page with the flatpages/wide.html layout.
  - The floor plan doesn't fit, so switch Meeting Rooms to the template "flatpages/wide.html". It stays public.
  - 'Meeting Rooms template: flatpages/wide.html'
  near_goals:
  - Set the template name of the flat page /expenses/ to "flatpages/wide.html".
  - The floor plan doesn't fit, so switch Meeting Rooms to the template "flatpages/wide.html". Make it login-only too.
  - 'Meeting Rooms content: flatpages/wide.html'
- name: '132'
  steps:
  - {action: click, target: Flat pages, row: Add}
  - {action: click, target: /meeting-rooms/}
  - {action: click, target: Advanced options}
  - {action: check, target: Registration required, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Tick Registration required on the flat page /meeting-rooms/.
  - Hide the meeting rooms page from anyone who isn't signed in.
  - Outsiders have been booking Birch. Make Meeting Rooms login-only, like Backups.
  - require login for /meeting-rooms/
  near_goals:
  - Untick Registration required on the flat page /meeting-rooms/.
  - Hide the expenses page from anyone who isn't signed in.
  - Outsiders have been booking Birch. Delete the Meeting Rooms page.
- name: '133'
  steps:
  - {action: click, target: Flat pages, row: Add}
  - {action: click, target: /expenses/}
  - {action: click, target: Advanced options}
  - {action: check, target: Registration required, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Turn on Registration required for the Expenses flat page.
  - Only logged-in people should see the page on expenses.
  - It's internal, so put /expenses/ behind the login without changing its text.
  - 'Expenses page: members only, please'
  near_goals:
  - Turn on Registration required for the Purchasing flat page.
  - Everyone should see the page on expenses, logged in or not.
  - 'Expenses page: members only, and retitle it Claims, please'
- name: '134'
  steps:
  - {action: click, target: Flat pages, row: Add}
  - {action: click, target: /backups/}
  - {action: click, target: Advanced options}
  - {action: check, target: Registration required, value: 'off'}
  - {action: click, target: Save}
  goals:
  - Untick Registration required on the flat page /backups/.
  - Let anyone read the backups page without signing in.
  - Our hosting company has no account here, so make the Backups page public.
  - drop the login requirement from Backups
  near_goals:
  - Tick Registration required on the flat page /backups/.
  - Let anyone read the code review page without signing in.
  - Our hosting company has no account here, so take the Backups page down.
- name: '135'
  steps:
  - {action: click, target: Flat pages, row: Add}
  - {action: click, target: /expenses/}
  - {action: type, target: 'Content:', value: Under review}
  - {action: click, target: Save}
  goals:
  - Set the content of the flat page /expenses/ to "Under review".
  - Replace what the expenses page says with Under review
  - The receipt rules are changing. The body of Expenses should only read "Under review"; keep the heading.
  - 'Expenses page text: Under review'
  near_goals:
  - Set the title of the flat page /expenses/ to "Under review".
  - Replace what the backups page says with Under review
  - 'Expenses page text: Under review, and make it login-only'
- name: '136'
  steps:
  - {action: click, target: Flat pages, row: Add}
  - {action: click, target: /expenses/}
  - {action: type, target: 'Title:', value: Under review}
  - {action: click, target: Save}
  goals:
  - Change the title of the flat page /expenses/ to Under review.
  - The heading of the expenses page should say "Under review".
  - Finance is rewriting the policy, so rename the Expenses page "Under review" and leave its text.
  - retitle /expenses/ as Under review
  near_goals:
  - Change the content of the flat page /expenses/ to Under review.
  - Finance is rewriting the policy, so rename the Purchasing page "Under review" and leave its text.
  - add a flat page titled Under review
- name: '137'
  steps:
  - {action: click, target: Flat pages, row: Add}
  - {action: click, target: /backups/}
  - {action: type, target: 'Content:', value: Under review}
  - {action: click, target: Save}
  goals:
  - Change the content of the Backups flat page to "Under review".
  - Overwrite the text of the page about backups with Under review.
  - The nightly schedule is outdated. Make the body of /backups/ just "Under review", but don't delete the page.
  - '/backups/ body: Under review'
  near_goals:
  - Change the content of the Expenses flat page to "Under review".
  - Overwrite the heading of the page about backups with Under review.
  - '/backups/ body: Under construction'
- name: '138'
  steps:
  - {action: click, target: View site}
  - {action: click, target: Gull Island}
  - {action: click, target: Edit}
  - {action: type, target: Title, value: Gull Island Reserve}
  - {action: click, target: Save changes}
  goals:
  - Change the title of the article Gull Island to "Gull Island Reserve".
  - The wiki entry on the island should be called Gull Island Reserve.
  - It has protected status now, so rename the Gull Island article "Gull Island Reserve", keeping its text.
  - retitle Gull Island to Gull Island Reserve
  near_goals:
  - Create an article titled "Gull Island Reserve".
  - It has protected status now, so rename the Gull Island article "Gull Island Reserve", with the summary "New status".
  - retitle River Aller to Gull Island Reserve
- name: '139'
  steps:
  - {action: click, target: View site}
  - {action: click, target: Gull Island}
  - {action: click, target: Edit}
  - {action: type, target: Title, value: Gull Island Reserve}
  - {action: type, target: Summary, value: Use the official name}
  - {action: click, target: Save changes}
  goals:
  - 'Edit the article Gull Island: title "Gull Island Reserve", summary "Use the official name".'
  - Rename the island's wiki entry Gull Island Reserve and give the reason as Use the official name.
  - The trust wrote to us. Retitle Gull Island as "Gull Island Reserve" with the edit note "Use the official name".
  - 'Gull Island to Gull Island Reserve, change note: Use the official name'
  near_goals:
  - 'Edit the article Gull Island: title "Use the official name", summary "Gull Island Reserve".'
  - Rename the island's wiki entry Gull Island Reserve and give no reason.
  - The trust wrote to us. Retitle Gull Island as "Gull Island Reserve" with the contents "Use the official name".
- name: '140'
  steps:
  - {action: click, target: View site}
  - {action: click, target: Gull Island}
  - {action: click, target: Edit}
  - {action: type, target: Contents, value: Closed to visitors until spring.}
  - {action: click, target: Save changes}
  goals:
  - Set the contents of the article Gull Island to "Closed to visitors until spring."
  - 'The island''s wiki entry should just say: Closed to visitors until spring.'
  - The ferry has stopped running. Replace the Gull Island text with "Closed to visitors until spring." and keep the title.
  - 'Gull Island body: Closed to visitors until spring.'
  near_goals:
  - Set the contents of the article Corn Exchange to "Closed to visitors until spring."
  - The ferry has stopped running. Replace the Gull Island text with "Closed to visitors until spring." and lock it.
  - 'Gull Island edit summary: Closed to visitors until spring.'
- name: '141'
  steps:
  - {action: click, target: View site}
  - {action: click, target: Corn Exchange}
  - {action: click, target: Edit}
  - {action: type, target: Contents, value: Closed to visitors until spring.}
  - {action: click, target: Save changes}
  goals:
  - Replace the contents of the Corn Exchange article with "Closed to visitors until spring."
  - Rewrite the wiki entry on the corn exchange to read Closed to visitors until spring.
  - The roof is being mended, so Corn Exchange should only say "Closed to visitors until spring."
  - 'new text for Corn Exchange: Closed to visitors until spring.'
  near_goals:
  - Replace the title of the Corn Exchange article with "Closed to visitors until spring."
  - Rewrite the wiki entry on the lighthouse to read Closed to visitors until spring.
  - 'new text for Corn Exchange: Closed to visitors until spring. Summary: Winter closure'
- name: '142'
  steps:
  - {action: click, target: View site}
  - {action: click, target: Corn Exchange}
  - {action: click, target: Edit}
  - {action: type, target: Contents, value: Closed to visitors until spring.}
  - {action: type, target: Summary, value: Winter closure}
  - {action: click, target: Save changes}
  goals:
  - Set the contents of Corn Exchange to "Closed to visitors until spring." with the summary "Winter closure".
  - Make the corn exchange entry say Closed to visitors until spring. Log the edit as Winter closure.
  - Builders arrive Monday. Overwrite the Corn Exchange article with "Closed to visitors until spring.", noting "Winter closure" as the reason.
  - 'Corn Exchange text: Closed to visitors until spring. Edit note: Winter closure'
  near_goals:
  - Set the contents of Corn Exchange to "Winter closure" with the summary "Closed to visitors until spring."
  - Make the corn exchange entry say Closed to visitors until spring.
  - 'Gull Island text: Closed to visitors until spring. Edit note: Winter closure'
- name: '143'
  steps:
  - {action: click, target: View site}
  - {action: click, target: Corn Exchange}
  - {action: click, target: Settings}
  - {action: check, target: Lock article, value: 'on'}
  - {action: click, target: Save changes, row: Permissions}
  goals:
  - Lock the article Corn Exchange.
  - Freeze the wiki entry on the corn exchange.
  - Priya and Tomas keep reverting each other, so lock Corn Exchange. It should stay readable.
  - In the Corn Exchange settings, tick Lock article please
  near_goals:
  - Unlock the article Corn Exchange.
  - Freeze the wiki entry on the harbour railway.
  - Priya and Tomas keep reverting each other, so delete Corn Exchange.
- name: '144'
  steps:
  - {action: click, target: View site}
  - {action: click, target: Corn Exchange}
  - {action: click, target: Settings}
  - {action: check, target: Others write access, value: 'off'}
  - {action: click, target: Save changes, row: Permissions}
  goals:
  - Turn off Others write access for the article Corn Exchange.
  - Stop people outside its group from editing the corn exchange entry.
  - We've had spam on Corn Exchange. Remove write access for others, but let them still read it.
  - 'Corn Exchange: read-only for others'
  near_goals:
  - Turn off Group write access for the article Corn Exchange.
  - Stop people outside its group from reading the corn exchange entry.
  - 'Herring Festival: read-only for others'
- name: '145'
  steps:
  - {action: click, target: View site}
  - {action: click, target: Corn Exchange}
  - {action: click, target: Settings}
  - {action: check, target: Group write access, value: 'off'}
  - {action: click, target: Save changes, row: Permissions}
  goals:
  - Untick Group write access on the Corn Exchange article.
  - Take away the group's right to edit the corn exchange entry.
  - The text has been signed off, so switch off group writing on Corn Exchange and leave the other boxes alone.
  - no group edits on Corn Exchange
  near_goals:
  - Untick Group read access on the Corn Exchange article.
  - Give the group the right to edit the corn exchange entry.
  - The text has been signed off, so switch off group and others writing on Corn Exchange.
- name: '146'
  steps:
  - {action: click, target: View site}
  - {action: click, target: Harbour Railway}
  - {action: click, target: Settings}
  - {action: check, target: Lock article, value: 'on'}
  - {action: click, target: Save changes, row: Permissions}
  goals:
  - Tick Lock article for Harbour Railway.
  - Protect the railway entry against further edits.
  - It goes to print with the Gull Island piece tomorrow, so lock Harbour Railway.
  - lock the harbour railway wiki page
  near_goals:
  - Tick Lock article for Corn Exchange.
  - Hide the railway entry from readers.
  - It goes to print tomorrow, so lock Harbour Railway and make grace its owner.
- name: '147'
  steps:
  - {action: click, target: View site}
  - {action: click, target: Harbour Railway}
  - {action: click, target: Settings}
  - {action: check, target: Others read access, value: 'off'}
  - {action: check, target: Others write access, value: 'off'}
  - {action: click, target: Save changes, row: Permissions}
  goals:
  - Turn off Others read access and Others write access for Harbour Railway.
  - People outside its group should neither see nor edit the railway entry.
  - The photo rights are unclear. Remove others' read and write access to Harbour Railway, but don't delete it.
  - 'Harbour Railway: no reading or writing for others'
  near_goals:
  - Turn off Group read access and Group write access for Harbour Railway.
  - People outside its group should see but not edit the railway entry.
  - 'River Aller: no reading or writing for others'
- name: '148'
  steps:
  - {action: click, target: View site}
  - {action: click, target: Herring Festival}
  - {action: click, target: Settings}
  - {action: type, target: Owner, value: grace}
  - {action: click, target: Save changes, row: Permissions}
  goals:
  - Set the owner of the article Herring Festival to "grace".
  - Hand the festival entry over to grace.
  - She runs the event this year, so grace should own Herring Festival. Leave its group alone.
  - 'Herring Festival owner: grace'
  near_goals:
  - Set the owner of the article Herring Festival to "priya".
  - Hand the flood entry over to grace.
  - She runs the event this year, so grace should own Herring Festival. Set its group to Volunteers.
- name: '149'
  steps:
  - {action: click, target: View site}
  - {action: click, target: Herring Festival}
  - {action: click, target: Settings}
  - {action: type, target: Owner, value: grace}
  - {action: select, target: Group, value: Volunteers}
  - {action: click, target: Save changes, row: Permissions}
  goals:
  - For the article Herring Festival, set the owner to "grace" and the group to Volunteers.
  - Put grace in charge of the festival entry and assign it to the volunteers.
  - The editors have no time for Herring Festival, so its group should be Volunteers and its owner "grace".
  - 'Herring Festival: owner grace, group Volunteers'
  near_goals:
  - For the article Herring Festival, set the owner to "grace".
  - Put grace in charge of the festival entry and assign it to the curators.
  - 'Herring Festival: owner grace, group Volunteers, locked'
- name: '150'
  steps:
  - {action: click, target: View site}
  - {action: click, target: Herring Festival}
  - {action: click, target: Settings}
  - {action: select, target: Group, value: Volunteers}
  - {action: click, target: Save changes, row: Permissions}
  goals:
  - Set the group of the article Herring Festival to Volunteers.
  - Assign the festival entry to the volunteers.
  - 'Grace says the helpers know it best: Herring Festival should belong to the Volunteers group, with no change of owner.'
  - 'Herring Festival group: Volunteers'
  near_goals:
  - Set the group of the article Herring Festival to Editors.
  - Assign the church entry to the volunteers.
  - 'Herring Festival group: Volunteers, owner: grace'
- name: '151'
  steps:
  - {action: click, target: View site}
  - {action: click, target: Settings}
  - {action: select, target: Group, value: Curators}
  - {action: check, target: Inherit group, value: 'on'}
  - {action: click, target: Save changes, row: Permissions}
  goals:
  - Set the group of the Eastmere Museum article to Curators and tick Inherit group.
  - Assign the wiki's front page and everything below it to the curators.
  - 'We''re reorganising: Eastmere Museum goes to the Curators group, and its sub-articles should inherit that group.'
  - 'Eastmere Museum: group Curators, passed down to children'
  near_goals:
  - Set the group of the Eastmere Museum article to Curators and tick Inherit owner.
  - Assign only the wiki's front page, not what is below it, to the curators.
  - 'Eastmere Museum: group Editors, passed down to children'
- name: '152'
  steps:
  - {action: click, target: View site}
  - {action: click, target: Settings}
  - {action: select, target: Group, value: Curators}
  - {action: click, target: Save changes, row: Permissions}
  goals:
  - Set the group of the article Eastmere Museum to Curators.
  - Assign the wiki's front page to the curators.
  - They write the welcome text, so give Eastmere Museum to the Curators group; sub-articles stay as they are.
  - 'root article group: Curators'
  near_goals:
  - Set the group of the article Eastmere Lighthouse to Curators.
  - Assign the wiki's front page and all its sub-articles to the curators.
  - 'root article group: none'
- name: '153'
  steps:
  - {action: click, target: View site}
  - {action: click, target: River Aller}
  - {action: click, target: Settings}
  - {action: check, target: When this article is edited, value: 'on'}
  - {action: click, target: Save changes, row: Notifications}
  goals:
  - Turn on notifications for when the article River Aller is edited.
  - I want to follow the wiki entry about the river.
  - Tomas is reworking River Aller. Notify me of edits, but no emails.
  - watch River Aller
  near_goals:
  - Turn off notifications for when the article River Aller is edited.
  - I want to lock the wiki entry about the river.
  - Tomas is reworking River Aller. Notify me of edits, by email too.
- name: '154'
  steps:
  - {action: click, target: View site}
  - {action: click, target: River Aller}
  - {action: click, target: Settings}
  - {action: check, target: When this article is edited, value: 'on'}
  - {action: check, target: Also receive emails about article edits, value: 'on'}
  - {action: click, target: Save changes, row: Notifications}
  goals:
  - For River Aller, turn on notifications when it is edited and also receive emails about edits.
  - Follow the river entry for me and mail me whenever it changes.
  - I rarely log in, so subscribe me to River Aller edits with email alerts as well.
  - watch River Aller, emails included
  near_goals:
  - For River Aller, turn on notifications when it is edited, without emails.
  - Follow the island entry for me and mail me whenever it changes.
  - I rarely log in, so unsubscribe me from River Aller edits and its email alerts as well.
- name: '155'
  steps:
  - {action: click, target: View site}
  - {action: click, target: Samuel Trent}
  - {action: click, target: Settings}
  - {action: check, target: When this article is edited, value: 'on'}
  - {action: click, target: Save changes, row: Notifications}
  goals:
  - Notify me when the article Samuel Trent is edited.
  - Keep me posted on changes to Trent's biography.
  - His family may send corrections, so subscribe me to Samuel Trent. No need for email.
  - follow Samuel Trent on the wiki
  near_goals:
  - Notify me when the article Margaret Ellery is edited.
  - Stop nagging me about changes to Trent's biography.
  - follow Samuel Trent on the wiki, with emails
- name: '156'
  steps:
  - {action: click, target: View site}
  - {action: click, target: 'Sub-articles for Eastmere Museum #2'}
  - {action: click, target: New article below Eastmere Museum}
  - {action: type, target: Title, value: Old Mill}
  - {action: type, target: Contents, value: Built in 1790 beside the weir.}
  - {action: click, target: Create article}
  goals:
  - Create an article "Old Mill" below Eastmere Museum with contents "Built in 1790 beside the weir."
  - Write a wiki entry called Old Mill that says Built in 1790 beside the weir.
  - We cover the church but not the mill. Add the article "Old Mill" with the text "Built in 1790 beside the weir."
  - 'New article Old Mill: Built in 1790 beside the weir.'
  near_goals:
  - Create an article "Old Mill" below River Aller with contents "Built in 1790 beside the weir."
  - Write a flat page called Old Mill that says Built in 1790 beside the weir.
  - 'New article Old Mill: Built in 1790 beside the weir. Summary: First draft'
- name: '157'
  steps:
  - {action: click, target: View site}
  - {action: click, target: 'Sub-articles for Eastmere Museum #2'}
  - {action: click, target: New article below Eastmere Museum}
  - {action: type, target: Title, value: Old Mill}
  - {action: type, target: Contents, value: Built in 1790 beside the weir.}
  - {action: type, target: Summary, value: First draft}
  - {action: click, target: Create article}
  goals:
  - Add the article "Old Mill" with contents "Built in 1790 beside the weir." and summary "First draft".
  - Start a wiki entry Old Mill reading Built in 1790 beside the weir. Log it as First draft.
  - 'Priya will expand it later: create "Old Mill" on the wiki with the text "Built in 1790 beside the weir." and the edit note "First draft".'
  - new article Old Mill, note First draft, body Built in 1790 beside the weir.
  near_goals:
  - Add the article "Old Mill" with contents "First draft" and summary "Built in 1790 beside the weir."
  - Start a wiki entry Old Mill reading Built in 1790 beside the weir.
  - new article Old Mill, note Final version, body Built in 1790 beside the weir.
- name: '158'
  steps:
  - {action: click, target: View site}
  - {action: click, target: 'Sub-articles for Eastmere Museum #2'}
  - {action: click, target: New article below Eastmere Museum}
  - {action: type, target: Title, value: Old Mill}
  - {action: type, target: Slug, value: watermill}
  - {action: click, target: Create article}
  goals:
  - Create an article with title "Old Mill" and slug "watermill".
  - Start a blank wiki entry Old Mill whose address is watermill.
  - The leaflet already prints the link, so the new article "Old Mill" must use the slug watermill.
  - Under Eastmere Museum add Old Mill, slug watermill
  near_goals:
  - Create an article with title "watermill" and slug "Old Mill".
  - The leaflet already prints the link, so the new article "Old Mill" must use the slug old-mill.
  - Under Eastmere Museum add Old Mill, slug watermill, text Coming soon
- name: '159'
  steps:
  - {action: click, target: View site}
  - {action: click, target: 'Sub-articles for Eastmere Museum #2'}
  - {action: click, target: New article below Eastmere Museum}
  - {action: type, target: Title, value: Museum Shop}
  - {action: type, target: Contents, value: Postcards and prints are sold in the foyer.}
  - {action: click, target: Create article}
  goals:
  - Create the wiki article "Museum Shop" with contents "Postcards and prints are sold in the foyer."
  - Write up Museum Shop on the wiki, saying Postcards and prints are sold in the foyer.
  - 'It belongs on the wiki, not among the flat pages: add an article Museum Shop reading "Postcards and prints are sold in the foyer."'
  - New article below Eastmere Museum. Title Museum Shop. Text Postcards and prints are sold in the foyer.
  near_goals:
  - Create the flat page "Museum Shop" with contents "Postcards and prints are sold in the foyer."
  - 'It belongs on the wiki, not among the flat pages: add an empty article Museum Shop.'
  - New article below Corn Exchange. Title Museum Shop. Text Postcards and prints are sold in the foyer.
- name: '160'
  steps:
  - {action: click, target: View site}
  - {action: click, target: 'Sub-articles for Eastmere Museum #2'}
  - {action: click, target: New article below Eastmere Museum}
  - {action: type, target: Title, value: Gull Island Reserve}
  - {action: click, target: Create article}
  goals:
  - Add a new article titled "Gull Island Reserve" below Eastmere Museum.
  - Start an empty wiki entry named Gull Island Reserve.
  - The terns deserve their own page. Create the article "Gull Island Reserve" and leave Gull Island as it is.
  - 'new wiki stub: Gull Island Reserve'
  near_goals:
  - Add a new article titled "Gull Island Reserve" below Gull Island.
  - The terns deserve top billing. Rename the article Gull Island to "Gull Island Reserve".
  - 'new site: Gull Island Reserve'
- name: '161'
  steps:
  - {action: click, target: View site}
  - {action: click, target: 0 admin}
  - {action: click, target: Notification settings}
  - {action: select, target: Interval, value: daily}
  - {action: click, target: Save changes}
  goals:
  - Set my notification interval to daily.
  - Send me wiki alerts once a day.
  - The editors are busy and I'm pinged constantly, so batch my notifications daily.
  - daily wiki digest please
  near_goals:
  - Set my notification interval to weekly.
  - Send me wiki alerts right away.
  - The editors are busy and I'm pinged constantly, so batch my notifications daily and turn off emails.
- name: '162'
  steps:
  - {action: click, target: View site}
  - {action: click, target: 0 admin}
  - {action: click, target: Notification settings}
  - {action: select, target: Interval, value: weekly}
  - {action: click, target: Save changes}
  goals:
  - Change the notification interval to weekly.
  - I only want to hear about wiki changes once a week.
  - I'm in on Fridays only, so make my notifications weekly and leave the email choice alone.
  - 'notifications: weekly'
  near_goals:
  - Change the notification interval to never.
  - I only want to hear about wiki changes once a day.
  - 'notifications: weekly, no emails'
- name: '163'
  steps:
  - {action: click, target: View site}
  - {action: click, target: 0 admin}
  - {action: click, target: Notification settings}
  - {action: check, target: No emails, value: 'on'}
  - {action: click, target: Save changes}
  goals:
  - In Notification settings, choose No emails.
  - Stop the wiki from mailing me.
  - My inbox is full. Switch off notification emails but keep my subscriptions.
  - no more wiki emails, thanks
  near_goals:
  - In Notification settings, choose Email on any change.
  - My inbox is full. Switch off notification emails and set the interval to weekly.
  - no more wiki subscriptions, thanks
- name: '164'
  steps:
  - {action: click, target: View site}
  - {action: click, target: 0 admin}
  - {action: click, target: Notification settings}
  - {action: check, target: Email on any change, value: 'on'}
  - {action: click, target: Save changes}
  goals:
  - Set my notifications to Email on any change.
  - Mail me whenever anything I follow on the wiki changes.
  - I missed Grace's last edit, so turn on emails for all my subscriptions.
  - email on any change, interval still instantly
  near_goals:
  - Set my notifications to No emails.
  - Mail me only when River Aller changes.
  - email on any change, interval daily
- name: '165'
  steps:
  - {action: click, target: View site}
  - {action: click, target: 0 admin}
  - {action: click, target: Notification settings}
  - {action: select, target: Interval, value: weekly}
  - {action: check, target: No emails, value: 'on'}
  - {action: click, target: Save changes}
  goals:
  - Set the notification interval to weekly and choose No emails.
  - Alert me just once a week, and never by mail.
  - I'm travelling this spring, so make wiki notifications weekly with emails off.
  - notifications weekly, no email
  near_goals:
  - Set the notification interval to weekly.
  - Alert me just once a day, and never by mail.
  - I'm travelling this spring, so make wiki notifications weekly with emails on any change.
- name: '166'
  steps:
  - {action: click, target: View site}
  - {action: click, target: 0 admin}
  - {action: click, target: Account Settings}
  - {action: type, target: Email address, value: curator@example.org}
  - {action: click, target: Update}
  goals:
  - In Account Settings, change my email address to "curator@example.org".
  - The wiki should write to me at curator@example.org from now on.
  - I have a new mailbox, "curator@example.org". Put it on my wiki account and keep my password.
  - 'my email: curator@example.org'
  near_goals:
  - In Account Settings, change my email address to "curators@example.com".
  - I have a new mailbox, "curator@example.org". Put it on my wiki account and change my password.
  - 'Priya''s email: curator@example.org'
- name: '167'
  steps:
  - {action: click, target: Change password}
  - {action: type, target: 'Old password:', value: Winter-Gate-21}
  - {action: type, target: 'New password:', value: Harbour-Lamp-77}
  - {action: type, target: 'New password confirmation:', value: Harbour-Lamp-77}
  - {action: click, target: Change my password}
  goals:
  - Change my password from "Winter-Gate-21" to "Harbour-Lamp-77".
  - I want to sign in with Harbour-Lamp-77 instead of Winter-Gate-21.
  - It's time for the yearly rotation. My current password is Winter-Gate-21; make it Harbour-Lamp-77.
  - new password "Harbour-Lamp-77" (old one "Winter-Gate-21")
  near_goals:
  - Change my password from "Harbour-Lamp-77" to "Winter-Gate-21".
  - It's time for the yearly rotation. Grace's current password is Winter-Gate-21; make it Harbour-Lamp-77.
  - new password "Harbour-Lamp-99" (old one "Winter-Gate-21")
- name: '168'
  steps:
  - {action: click, target: View site}
  - {action: click, target: Margaret Ellery}
  - {action: click, target: Edit}
  - {action: type, target: Title, value: Dr Margaret Ellery}
  - {action: click, target: Save changes}
  goals:
  - Change the title of the article Margaret Ellery to "Dr Margaret Ellery".
  - Ellery's biography should be headed Dr Margaret Ellery.
  - Her niece pointed out the doctorate, so rename her article "Dr Margaret Ellery", keeping the slug.
  - 'retitle Margaret Ellery: Dr Margaret Ellery'
  near_goals:
  - Change the contents of the article Margaret Ellery to "Dr Margaret Ellery".
  - Her niece pointed out the doctorate, so add a new article "Dr Margaret Ellery".
  - 'retitle Margaret Ellery: Dame Margaret Ellery'
- name: '169'
  steps:
  - {action: click, target: View site}
  - {action: click, target: Margaret Ellery}
  - {action: click, target: Settings}
  - {action: type, target: Owner, value: tomas}
  - {action: check, target: Lock article, value: 'on'}
  - {action: click, target: Save changes, row: Permissions}
  goals:
  - Lock the article Margaret Ellery and set its owner to "tomas".
  - Hand Ellery's biography to tomas and freeze it.
  - The dates are disputed. Make "tomas" the owner of Margaret Ellery and lock it.
  - 'Margaret Ellery: locked, owner tomas'
  near_goals:
  - Lock the article Margaret Ellery.
  - Hand Trent's biography to tomas and freeze it.
  - The dates are disputed. Make "tomas" the owner of Margaret Ellery but leave it unlocked.
- name: '170'
  steps:
  - {action: click, target: View site}
  - {action: click, target: Margaret Ellery}
  - {action: click, target: Settings}
  - {action: type, target: Owner, value: tomas}
  - {action: click, target: Save changes, row: Permissions}
  goals:
  - Make "tomas" the owner of the article Margaret Ellery.
  - Put tomas in charge of Ellery's biography.
  - Priya is leaving, so transfer the Margaret Ellery article to tomas without locking it.
  - 'Margaret Ellery owner: tomas'
  near_goals:
  - Make "tomas" the owner of the article Margaret Ellery and lock it.
  - Put grace in charge of Ellery's biography.
  - 'Samuel Trent owner: tomas'
- name: n1
  steps:
  - {action: click, target: Flat pages, row: Add}
  - {action: click, target: /school-visits/}
  - {action: click, target: Advanced options}
  - {action: type, target: Template name, value: flatpages/print.html}
  - {action: click, target: Save}
  goals:
  - Change the template name of the School Visits flat page to "flatpages/print.html".
  - Teachers like it on paper, so lay the school visits page out with flatpages/print.html
  - /school-visits/ should use flatpages/print.html instead of the narrow layout
  near_goals:
  - Change the template name of the Purchasing flat page to "flatpages/print.html".
  - Teachers like it on paper, so lay the school visits page out with flatpages/print.html and put it behind the login
  - /school-visits/ should use flatpages/wide.html instead of the narrow layout
- name: n2
  steps:
  - {action: click, target: Flat pages, row: Add}
  - {action: click, target: /emergencies/}
  - {action: click, target: Advanced options}
  - {action: check, target: Registration required, value: 'off'}
  - {action: click, target: Save}
  goals:
  - Make the Emergencies page readable without an account.
  - In a fire nobody has time to sign in. Open /emergencies/ up to everyone.
  - 'emergencies page: no login needed'
  near_goals:
  - Make the Code Review page readable without an account.
  - 'emergencies page: login needed'
  - In a fire nobody has time to sign in. Delete /emergencies/.
- name: n3
  steps:
  - {action: click, target: Flat pages, row: Add}
  - {action: click, target: /suppliers/}
  - {action: type, target: 'Title:', value: Buying Guide}
  - {action: click, target: Advanced options}
  - {action: check, target: Registration required, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Retitle the Suppliers flat page "Buying Guide" and require registration for it.
  - Only people who are signed in should see the suppliers page, and it should be headed Buying Guide
  - Could you call /suppliers/ Buying Guide and make it members-only?
  near_goals:
  - Make the Buying Guide page members-only.
  - Retitle the Suppliers flat page "Buying Guide".
  - Could you call /expenses/ Buying Guide and make it members-only?
- name: n4
  steps:
  - {action: click, target: Flat pages, row: Add}
  - {action: click, target: /loans/}
  - {action: click, target: Advanced options}
  - {action: check, target: Registration required, value: 'off'}
  - {action: type, target: Template name, value: flatpages/plain.html}
  - {action: click, target: Save}
  goals:
  - On the flat page Loans, untick Registration required and set the template to "flatpages/plain.html".
  - 'Other museums have no accounts: make the loans page public, and show it with the flatpages/plain.html layout.'
  - /loans/ open to all, template flatpages/plain.html
  near_goals:
  - /loans/ members only, template flatpages/plain.html
  - 'Other museums have no accounts: make the loans page public.'
  - On the flat page Backups, untick Registration required and set the template to "flatpages/plain.html".
- name: n5
  steps:
  - {action: click, target: Flat pages, row: Add}
  - {action: click, target: /school-visits/}
  - {action: type, target: 'Content:', value: 4 pounds, replacing: 3 pounds}
  - {action: click, target: Save}
  goals:
  - On the School Visits page, change "3 pounds" to "4 pounds".
  - Entry for pupils has gone up to 4 pounds. Correct the price on the page for schools.
  - '/school-visits/ text: the fee is 4 pounds now, leave the rest'
  near_goals:
  - On the School Visits page, change "3 pounds" to "5 pounds".
  - On the Visitor Parking page, change "3 pounds" to "4 pounds".
- name: n6
  steps:
  - {action: click, target: Add, row: Flat pages}
  - {action: type, target: 'URL:', value: /rota/}
  - {action: type, target: 'Title:', value: Duty Rota}
  - {action: type, target: 'Content:', value: Ask Grace to swap shifts.}
  - {action: select, target: 'Sites:', value: '127.0.0.1:8608'}
  - {action: click, target: Advanced options}
  - {action: check, target: Registration required, value: 'on'}
  - {action: type, target: Template name, value: flatpages/table.html}
  - {action: click, target: Save}
  goals:
  - Add a flat page "Duty Rota" at /rota/ on 127.0.0.1:8608 with content "Ask Grace to swap shifts.", template flatpages/table.html and registration required.
  - 'Our site needs a login-only page at /rota/, headed Duty Rota and laid out with flatpages/table.html. It should say: Ask Grace to swap shifts.'
  - new static page on our site; members only; template flatpages/table.html; address /rota/; title Duty Rota; text Ask Grace to swap shifts.
  near_goals:
  - 'Our site needs a public page at /rota/, headed Duty Rota and laid out with flatpages/table.html. It should say: Ask Grace to swap shifts.'
  - Add a flat page "Duty Rota" at /shifts/ on 127.0.0.1:8608 with content "Ask Grace to swap shifts.", template flatpages/table.html and registration required.
- name: n7
  steps:
  - {action: click, target: Users}
  - {action: click, target: fields}
  - {action: select, target: Available user permissions Choose user permissions by selecting them and, value: Flat Pages | flat page | Can change flat page}
  - {action: click, target: Choose selected user permissions}
  - {action: click, target: Save}
  goals:
  - Give the user fields the permission "Can change flat page".
  - Nora Fields herself, not her whole group, should be allowed to edit flat pages.
  - 'Nora: add the right to change flat pages'
  near_goals:
  - Give the group Volunteers the permission "Can change flat page".
  - 'Nora: add the right to delete flat pages'
- name: n8
  steps:
  - {action: click, target: Users}
  - {action: click, target: woods}
  - {action: check, target: Active, value: 'off'}
  - {action: select, target: Chosen groups, value: Editors}
  - {action: click, target: Remove selected groups}
  - {action: click, target: Save}
  goals:
  - Deactivate the user woods and remove him from Editors.
  - Owen Woods has left us. Suspend his login and take him off the editors, but keep the account.
  - 'Owen: inactive, out of the Editors group'
  near_goals:
  - Deactivate the user woods.
  - Owen Woods has left us. Take him off the editors and delete the account.
- name: n9
  steps:
  - {action: click, target: Users}
  - {action: click, target: brooks}
  - {action: check, target: Staff status, value: 'on'}
  - {action: check, target: Superuser status, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Give Hannah Brooks staff and superuser status.
  - 'Hannah will run things while I''m away: let her into the admin site, with every permission there is.'
  - 'brooks: staff + superuser'
  near_goals:
  - Give Hannah Brooks staff status.
  - 'banks: staff + superuser'
- name: n10
  steps:
  - {action: click, target: Flat pages, row: Add}
  - {action: click, target: /loans/}
  - {action: type, target: 'Title:', value: Borrowing Objects}
  - {action: type, target: 'Content:', value: Write to the registrar.}
  - {action: click, target: Save}
  goals:
  - On the Loans flat page, set the title to "Borrowing Objects" and the content to "Write to the registrar."
  - 'The loans page should be headed Borrowing Objects and just say: Write to the registrar.'
  - '/loans/: heading Borrowing Objects, text Write to the registrar.'
  near_goals:
  - Make the Borrowing Objects page public.
  - Add a flat page "Borrowing Objects" with the content "Write to the registrar."
- name: n11
  steps:
  - {action: click, target: Users}
  - {action: click, target: Add user}
  - {action: type, target: Username, value: mreyes}
  - {action: type, target: 'Password:', value: Quay-Lantern-48}
  - {action: type, target: Password confirmation, value: Quay-Lantern-48}
  - {action: click, target: Save}
  goals:
  - Add a user "mreyes" with the password "Quay-Lantern-48".
  - 'Marta starts on Monday and needs a login: mreyes, with Quay-Lantern-48 to get in.'
  - new account mreyes / Quay-Lantern-48
  near_goals:
  - Change the password of the user mreyes to "Quay-Lantern-48".
  - new account mreyes / Quay-Lantern-84
- name: n12
  steps:
  - {action: click, target: Users}
  - {action: click, target: Add user}
  - {action: type, target: Username, value: kiosk}
  - {action: check, target: Disabled, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Create the user "kiosk" with password-based authentication disabled.
  - The foyer screen needs an account called kiosk that can't sign in with a password.
  - add user kiosk, no password login
  near_goals:
  - Create the user "kiosk" with the password "disabled".
  - Deactivate the user kiosk.
- name: n13
  steps:
  - {action: click, target: Users}
  - {action: click, target: fields}
  - {action: type, target: Last name, value: Adeyemi}
  - {action: type, target: Email address, value: n.adeyemi@example.org}
  - {action: click, target: Save}
  goals:
  - For the user fields, set the last name to "Adeyemi" and the email address to "n.adeyemi@example.org".
  - Nora Fields has married. Her surname is Adeyemi and her mail goes to n.adeyemi@example.org now.
  - 'Please update Nora''s details: n.adeyemi@example.org, family name Adeyemi'
  near_goals:
  - Deactivate Nora Adeyemi's account.
  - Nora Fields has married. Her surname is Adeyemi now.
  - 'Please update Priya''s details: n.adeyemi@example.org, family name Adeyemi'
- name: n14
  steps:
  - {action: click, target: Users}
  - {action: click, target: banks}
  - {action: check, target: Active, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Reactivate Hugh Banks's account.
  - Hugh is back from his year abroad but his login is switched off. Turn it back on.
  - tick Active for banks
  near_goals:
  - Deactivate Hugh Banks's account.
  - tick Active for brooks
  - tick Staff status for banks
- name: n15
  steps:
  - {action: click, target: Users}
  - {action: click, target: brooks}
  - {action: check, target: Staff status, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Let Hannah Brooks log into the admin site.
  - Give the user brooks staff status.
  - Hannah should count as staff from today, though not as a superuser.
  near_goals:
  - Let Hugh Banks log into the admin site.
  - Give the user brooks superuser status.
- name: n16
  steps:
  - {action: click, target: Users}
  - {action: click, target: rivers}
  - {action: check, target: Superuser status, value: 'off'}
  - {action: check, target: Staff status, value: 'off'}
  - {action: click, target: Save}
  goals:
  - Remove both staff and superuser status from Daniel Rivers.
  - Daniel has left IT. He should lose his all-powerful rights and his access to the admin site, but his account stays active.
  - 'rivers: not staff, not superuser'
  near_goals:
  - 'rivers: not active, not superuser'
  - Remove superuser status from Daniel Rivers.
  - Remove both staff and superuser status from Alex Morgan.
- name: n17
  steps:
  - {action: click, target: Users}
  - {action: click, target: woods}
  - {action: click, target: Set password}
  - {action: type, target: 'Password:', value: Tide-Compass-63}
  - {action: type, target: Password confirmation, value: Tide-Compass-63}
  - {action: press, target: Password confirmation, value: Enter}
  goals:
  - Set the password of the user woods to "Tide-Compass-63".
  - Owen Woods has no way to get in yet. Give him Tide-Compass-63 to sign in with.
  - 'new password for Owen: Tide-Compass-63'
  near_goals:
  - Change my password to "Tide-Compass-63".
  - 'new password for Priya: Tide-Compass-63'
- name: n18
  steps:
  - {action: click, target: Users}
  - {action: click, target: fields}
  - {action: select, target: Available groups, value: Front Desk}
  - {action: click, target: Choose selected groups}
  - {action: check, target: Staff status, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Add the user fields to the Front Desk group and give her staff status.
  - Nora Fields is joining the front desk team, and must be able to log into the admin site as well.
  - 'Nora: staff, plus Front Desk membership'
  near_goals:
  - Add the user fields to the Front Desk group.
  - 'Nora: staff, plus Curators membership'
- name: n19
  steps:
  - {action: click, target: Users}
  - {action: click, target: woods}
  - {action: select, target: Chosen groups, value: Editors}
  - {action: click, target: Remove selected groups}
  - {action: select, target: Available groups, value: Former Editors}
  - {action: click, target: Choose selected groups}
  - {action: click, target: Save}
  goals:
  - Move Owen Woods from the Editors group to Former Editors.
  - 'Owen has stepped down: he belongs with the former editors now, and no longer with the editors.'
  - 'user woods: leave Editors, join Former Editors'
  near_goals:
  - Move Owen Woods from the Former Editors group to Editors.
  - Add Owen to Former Editors while keeping him in Editors.
  - Rename the group Editors to Former Editors.
- name: n20
  steps:
  - {action: click, target: Users}
  - {action: click, target: woods}
  - {action: type, target: Username, value: owoods}
  - {action: click, target: Save}
  goals:
  - Change the username of woods to "owoods".
  - Owen should sign in as owoods from now on.
  - We're moving to initial plus surname for logins, so make Mr Woods's owoods
  near_goals:
  - Deactivate the user owoods.
  - Add a user called owoods.
  - Change the last name of woods to "owoods".
- name: n21
  steps:
  - {action: click, target: Groups}
  - {action: click, target: Add group}
  - {action: type, target: Name, value: Archivists}
  - {action: select, target: Available permissions Choose permissions by selecting them and then select, value: Wiki | article | Can change article}
  - {action: click, target: Choose selected permissions}
  - {action: click, target: Save}
  goals:
  - Add a group "Archivists" with the permission Can change article.
  - We need a new role, Archivists, whose only right is to change wiki articles.
  - new group Archivists, allowed to change articles
  near_goals:
  - Add a group "Archivists" with the permission Can delete article.
  - Add a group "Archivists" with no permissions.
  - Rename Curators to Archivists and let them change articles.
- name: n22
  steps:
  - {action: click, target: Flat pages, row: Add}
  - {action: click, target: /suppliers/}
  - {action: type, target: 'URL:', value: /vendors/}
  - {action: click, target: Advanced options}
  - {action: type, target: Template name, value: flatpages/table.html}
  - {action: click, target: Save}
  goals:
  - Change the URL of the Suppliers flat page to "/vendors/" and its template to "flatpages/table.html".
  - Move the page on suppliers to /vendors/ and show it in the flatpages/table.html layout.
  - 'Suppliers page: template flatpages/table.html, address /vendors/'
  near_goals:
  - Switch the existing page at /vendors/ to the template flatpages/table.html.
  - Change the URL of the Suppliers flat page to "/vendors/".
- name: n23
  steps:
  - {action: click, target: View site}
  - {action: click, target: Samuel Trent}
  - {action: click, target: Settings}
  - {action: check, target: Group write access, value: 'off'}
  - {action: check, target: Others write access, value: 'off'}
  - {action: click, target: Save changes, row: Permissions}
  goals:
  - Turn off Group write access and Others write access for the article Samuel Trent.
  - Neither its group nor outsiders should be able to edit Trent's biography. Both may still read it.
  - 'Samuel Trent: read-only for the group and for others'
  near_goals:
  - Turn off Group read access and Others read access for the article Samuel Trent.
  - 'Margaret Ellery: read-only for the group and for others'
- name: n24
  steps:
  - {action: click, target: View site}
  - {action: click, target: Settings}
  - {action: check, target: Others write access, value: 'off'}
  - {action: check, target: Inherit permissions, value: 'on'}
  - {action: click, target: Save changes, row: Permissions}
  goals:
  - On the Eastmere Museum article, turn off Others write access and tick Inherit permissions.
  - Stop outsiders from editing the wiki's front page, and apply its permissions to every article below it.
  - 'root article: no writing for others, passed down to all children'
  near_goals:
  - Stop outsiders from editing the wiki's front page only, not the articles below it.
  - 'root article: no reading for others, passed down to all children'
- name: n25
  steps:
  - {action: click, target: View site}
  - {action: click, target: Great Flood}
  - {action: click, target: Edit}
  - {action: type, target: Title, value: Flood of 1953}
  - {action: type, target: Contents, value: '1953', replacing: '1935'}
  - {action: click, target: Save changes}
  goals:
  - Retitle the article Great Flood "Flood of 1953" and replace 1935 with 1953 in its text.
  - The flood entry has the wrong year; it was 1953. Fix that, and head the entry Flood of 1953
  - 'Great Flood: new title Flood of 1953, year in the text 1953'
  near_goals:
  - Lock the article Flood of 1953.
  - Retitle the article Great Flood "Flood of 1953".
- name: n26
  steps:
  - {action: click, target: View site}
  - {action: click, target: St Mary's Church}
  - {action: click, target: Settings}
  - {action: check, target: Lock article, value: 'off'}
  - {action: click, target: Save changes, row: Permissions}
  goals:
  - Unlock the article St Mary's Church.
  - Nobody can edit the wiki entry about the church. Lift the freeze.
  - open St Mary's Church for editing again
  near_goals:
  - Lock the article St Mary's Church.
  - Nobody can edit the wiki entry about the lighthouse. Lift the freeze.
- name: n27
  steps:
  - {action: click, target: View site}
  - {action: click, target: Eastmere Lighthouse}
  - {action: click, target: Edit}
  - {action: type, target: Contents, value: 121 steps, replacing: 112 steps}
  - {action: type, target: Summary, value: Recounted}
  - {action: click, target: Save changes}
  goals:
  - In the article Eastmere Lighthouse, replace "112 steps" with "121 steps", with the summary "Recounted".
  - The lighthouse really has 121 steps. Fix the number on the wiki and give Recounted as the reason.
  - 'lighthouse entry: 121 steps, not 112; edit note Recounted'
  near_goals:
  - The lighthouse really has 211 steps. Fix the number on the wiki and give Recounted as the reason.
  - 'lighthouse entry: 121 steps, not 112; edit note Typo'
- name: n28
  steps:
  - {action: click, target: View site}
  - {action: click, target: Great Flood}
  - {action: click, target: Changes}
  - {action: check, target: revision, row: priya, value: 'on'}
  - {action: click, target: Switch to selected version}
  goals:
  - Switch the article Great Flood back to revision 1.
  - Tomas got the year of the flood wrong. Go back to Priya's version of that wiki entry.
  - undo the last edit of Great Flood
  near_goals:
  - Merge revision 1 of Great Flood with the current one.
  - undo the last edit of St Mary's Church
- name: n29
  steps:
  - {action: click, target: View site}
  - {action: click, target: Herring Festival}
  - {action: click, target: 'Sub-articles for Herring Festival #2'}
  - {action: click, target: New article below Herring Festival}
  - {action: type, target: Title, value: Boat Parade}
  - {action: type, target: Slug, value: parade}
  - {action: type, target: Contents, value: It starts at noon.}
  - {action: click, target: Create article}
  goals:
  - Below Herring Festival, create the article "Boat Parade" with slug "parade" and contents "It starts at noon."
  - 'The festival''s wiki entry needs a subpage named Boat Parade, with parade as its address, that says: It starts at noon.'
  - 'child article of Herring Festival: Boat Parade, slug parade, text It starts at noon.'
  near_goals:
  - Below Harbour Railway, create the article "Boat Parade" with slug "parade" and contents "It starts at noon."
  - 'child article of Herring Festival: Boat Parade, slug boats, text It starts at noon.'
- name: n30
  steps:
  - {action: click, target: View site}
  - {action: click, target: River Aller}
  - {action: click, target: 'Sub-articles for River Aller #2'}
  - {action: click, target: New article below River Aller}
  - {action: type, target: Title, value: Aller Bridge}
  - {action: type, target: Contents, value: Five arches of red sandstone.}
  - {action: type, target: Summary, value: From the survey}
  - {action: click, target: Create article}
  goals:
  - Create the article "Aller Bridge" below River Aller with contents "Five arches of red sandstone." and summary "From the survey".
  - 'The river''s wiki entry needs a subpage, Aller Bridge, saying: Five arches of red sandstone. Log it as From the survey'
  - new child of River Aller; title Aller Bridge; note From the survey; text Five arches of red sandstone.
  near_goals:
  - Create the article "Aller Bridge" below Gull Island with contents "Five arches of red sandstone." and summary "From the survey".
  - Rename River Aller to Aller Bridge with contents "Five arches of red sandstone." and summary "From the survey".
- name: n31
  steps:
  - {action: click, target: View site}
  - {action: click, target: Settings}
  - {action: type, target: Owner, value: tomas}
  - {action: check, target: Inherit owner, value: 'on'}
  - {action: click, target: Save changes, row: Permissions}
  goals:
  - Make "tomas" the owner of the Eastmere Museum article and tick Inherit owner.
  - Hand the wiki's front page, and every article under it, over to tomas.
  - 'root article and all its children: owner tomas'
  near_goals:
  - Hand only the wiki's front page, not the articles under it, over to tomas.
  - 'root article and all its children: owner grace'
- name: n32
  steps:
  - {action: click, target: View site}
  - {action: click, target: Eastmere Lighthouse}
  - {action: click, target: Settings}
  - {action: select, target: Group, value: Curators}
  - {action: check, target: Others write access, value: 'off'}
  - {action: click, target: Save changes, row: Permissions}
  goals:
  - Set the group of Eastmere Lighthouse to Curators and turn off Others write access.
  - The lighthouse entry should belong to the curators, and people outside that group should only be able to read it.
  - 'Eastmere Lighthouse article: group Curators, no editing by others'
  near_goals:
  - Set the group of Eastmere Lighthouse to Curators and turn off Others read access.
  - 'Eastmere Museum article: group Curators, no editing by others'
- name: n33
  steps:
  - {action: click, target: Groups}
  - {action: click, target: Volunteers}
  - {action: type, target: Name, value: Guides}
  - {action: select, target: Available permissions Choose permissions by selecting them and then select, value: Wiki | article | Can view article}
  - {action: click, target: Choose selected permissions}
  - {action: click, target: Save}
  goals:
  - Rename the group Volunteers to "Guides" and give it the permission Can view article.
  - Our volunteers are called Guides now, and they should be allowed to view wiki articles.
  - 'Volunteers group: name Guides, add view rights on articles'
  near_goals:
  - Give the group Guides the permission Can view article.
  - Rename the group Volunteers to "Guides".
  - Add a group "Guides" with the permission Can view article.
- name: n34
  steps:
  - {action: click, target: Groups}
  - {action: click, target: Curators}
  - {action: select, target: Chosen permissions Remove permissions by selecting them and then select, value: Wiki | article | Can change article}
  - {action: click, target: Remove selected permissions}
  - {action: click, target: Save}
  goals:
  - Remove the permission Can change article from the Curators group.
  - Curators should no longer be allowed to modify articles, though they may still view them.
  - revoke the curators' right to change articles
  near_goals:
  - Remove the permission Can view article from the Curators group.
  - grant the curators the right to change articles
- name: n35
  steps:
  - {action: click, target: Users}
  - {action: click, target: brooks}
  - {action: type, target: 'Date:', row: 'Date joined:', value: '2024-09-02'}
  - {action: type, target: First name, value: Hanna}
  - {action: click, target: Save}
  goals:
  - For the user brooks, set the first name to "Hanna" and Date joined to 2024-09-02.
  - Ms Brooks spells her given name Hanna, and she has been with us since 2024-09-02. Correct both on her account.
  - 'brooks: joined 2024-09-02, first name Hanna'
  near_goals:
  - 'brooks: last login 2024-09-02, first name Hanna'
  - For the user banks, set the first name to "Hanna" and Date joined to 2024-09-02.
