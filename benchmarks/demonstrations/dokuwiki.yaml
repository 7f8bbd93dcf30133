# Model-labelled. README.md names the application.
application: dokuwiki
demonstrations:
- name: '1'
  steps:
  - {action: click, target: Onboarding}
  - {action: click, target: Edit this page}
  - {action: type, target: ., value: New starters meet their buddy at nine.}
  - {action: click, target: Save}
  goals:
  - Replace the text of the Onboarding page with "New starters meet their buddy at nine."
  - 'The onboarding article should only say: New starters meet their buddy at nine.'
  - Open Onboarding, edit it, overwrite everything with 'New starters meet their buddy at nine.' and save.
  - Edit the page Onboarding so that its whole text is 'New starters meet their buddy at nine.'
  - 'Overwrite the onboarding article with: New starters meet their buddy at nine.'
  - Our process is simpler now, so put "New starters meet their buddy at nine." in place of Onboarding's content.
  near_goals:
  - Replace the text of the Leave Policy page with "New starters meet their buddy at nine."
  - 'Preview, without saving, the onboarding article with the text: New starters meet their buddy at nine.'
  - Edit the page Purchasing so that its whole text is 'New starters meet their buddy at nine.'
  - 'Overwrite the onboarding article with: New starters meet their buddy at ten.'
  - Our process is simpler now, so put "New starters meet their buddy at nine." at the end of Onboarding's content.
- name: '3'
  steps:
  - {action: click, target: Purchasing}
  - {action: click, target: Edit this page}
  - {action: type, target: ., value: Orders over 500 need two quotes.}
  - {action: check, target: Minor Changes, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Set the Purchasing page's text to "Orders over 500 need two quotes." as a minor change.
  - Rewrite the purchasing rules to read Orders over 500 need two quotes. Flag the edit as minor
  - 'minor edit on Purchasing, new content: ''Orders over 500 need two quotes.'''
  - Edit Purchasing to read 'Orders over 500 need two quotes.' and save it with Minor Changes ticked.
  - 'As a minor edit, overwrite Finance''s Purchasing page with: Orders over 500 need two quotes.'
  - Replace the content of the purchasing article with "Orders over 500 need two quotes." and flag the revision as minor.
  near_goals:
  - Set the Expenses page's text to "Orders over 500 need two quotes." as a minor change.
  - Rewrite the purchasing rules to read Orders over 500 need two quotes. Don't flag the edit as minor
  - Edit Purchasing to read 'Orders over 500 need two quotes.' and save it with Minor Changes unticked.
  - 'As a minor edit, overwrite Finance''s Purchasing page with: Orders over 500 need three quotes.'
  - Replace the content of the expenses article with "Orders over 500 need two quotes." and flag the revision as minor.
- name: '4'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: User Manager}
  - {action: type, target: 'User:', value: nadia}
  - {action: type, target: 'Real Name:', value: Nadia Haddad}
  - {action: type, target: 'Email:', value: nadia@example.org}
  - {action: check, target: 'Notify user:', value: 'on'}
  - {action: click, target: Add}
  goals:
  - Add the user "nadia", real name Nadia Haddad, email nadia@example.org, and notify her.
  - Give Nadia Haddad (nadia@example.org) a wiki login, nadia, and let her know by mail
  - new account nadia / Nadia Haddad / nadia@example.org, with notification
  - In the User Manager, add nadia with the Real Name Nadia Haddad and the Email nadia@example.org, ticking Notify user.
  - Nadia Haddad starts today, so create the account 'nadia' for her at nadia@example.org and send her a notification.
  - Register Nadia Haddad (nadia@example.org) under the login "nadia" and let her know by email.
  near_goals:
  - Add the user "nadia", real name Nadia Haddad, email nadia@example.org, without notifying her.
  - Give Nadia Haddad (nadia@example.org) a wiki login, nadia, in the admin group and let her know by mail
  - In the User Manager, add nadia with the Real Name Nadia Haddad and the Email nadia@example.org, without ticking Notify user.
  - Nadia Haddad starts today, so create the account 'nhaddad' for her at nadia@example.org and send her a notification.
  - Register Nadia Haddad (nadia@example.org) under the login "nadia" in the admin group and let her know by email.
- name: '5'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: User Manager}
  - {action: type, target: 'User:', value: bkeller}
  - {action: type, target: 'Real Name:', value: Ben Keller}
  - {action: type, target: 'Email:', value: ben@example.org}
  - {action: type, target: 'Groups:', value: finance}
  - {action: check, target: 'Notify user:', value: 'on'}
  - {action: click, target: Add}
  goals:
  - Add user bkeller (Ben Keller, ben@example.org) in the group "finance", with Notify user ticked.
  - Ben Keller is joining the finance group. Create his account, bkeller, and send the details to ben@example.org
  - Register Ben Keller as 'bkeller', email ben@example.org, group finance, and notify him.
  - Add a user with the login bkeller, real name Ben Keller, email ben@example.org and group finance, and notify him.
  - Ben Keller is joining the 'finance' group; create the account 'bkeller' with ben@example.org and send him a notification.
  - Register ben@example.org as bkeller, named Ben Keller, in finance, and have the wiki email him about it.
  near_goals:
  - Add user bkeller (Ben Keller, ben@example.org) in the group "sales", with Notify user ticked.
  - Change Ben Keller's email to ben@example.org and notify him.
  - Add a user with the login bkeller, real name Ben Keller, email ben@example.org and group sales, and notify him.
  - Ben Keller is joining the 'finance' group; create the account 'bkeller' with ben@example.org and send him no notification.
  - Register ben@example.com as bkeller, named Ben Keller, in finance, and have the wiki email him about it.
- name: '6'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: User Manager}
  - {action: check, target: tomas, value: 'on'}
  - {action: click, target: Delete Selected}
  - {action: click, target: OK}
  goals:
  - Delete the user tomas.
  - Tomas Lindqvist has left, remove his account
  - In the User Manager tick tomas, click Delete Selected and confirm.
  - In the User Manager, select tomas and delete him.
  - Tomas Lindqvist has left, so remove his account.
  - Get rid of the wiki login belonging to tomas@example.org.
  near_goals:
  - Delete the user priya.
  - Reset Tomas Lindqvist's password
  - In the User Manager, select nadia and delete her.
  - Tomas Lindqvist has left, so reset his password.
  - Set up a wiki login belonging to tomas@example.org.
- name: '7'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: type, target: Wiki title aka. your wiki's name, value: Staff Handbook}
  - {action: click, target: Save}
  goals:
  - Change the wiki title to "Staff Handbook".
  - Rename this wiki Staff Handbook
  - 'config: wiki name = Staff Handbook'
  - In Configuration Settings, set the Wiki title to Staff Handbook.
  - Rename the wiki to 'Staff Handbook'.
  - From now on this site should be called "Staff Handbook".
  near_goals:
  - Change the tagline to "Staff Handbook".
  - Create a page called Staff Handbook
  - In Configuration Settings, set the Tagline to Staff Handbook.
  - Rename the start page to 'Staff Handbook'.
  - From now on this site should be called "Team Handbook".
- name: '8'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: type, target: Tagline (if template supports it), value: How we work}
  - {action: click, target: Save}
  goals:
  - Set the tagline to "How we work".
  - Give the wiki the slogan How we work
  - In Configuration Settings, enter How we work as tagline and save.
  - In the configuration, enter 'How we work' as the Tagline.
  - Give the wiki the slogan "How we work".
  - Make How we work the site's tagline.
  near_goals:
  - Set the wiki title to "How we work".
  - Give the wiki the slogan How we build
  - In the configuration, enter 'How we work' as the Wiki title.
  - Give the wiki the slogan "Why we work".
  - Remove How we work as the site's tagline.
- name: '9'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: type, target: Number of entries per page in the recent changes, value: '50'}
  - {action: type, target: How many recent changes to keep (days), value: '30'}
  - {action: click, target: Save}
  goals:
  - Show 50 entries per page in recent changes and keep recent changes for 30 days.
  - Recent changes should go back 30 days, 50 to a page
  - 'recent changes config: 50 per page, 30 days retention'
  - Set the number of entries per page in the recent changes to 50 and the days to keep them to 30.
  - Retain recent changes for 30 days and list them 50 at a time.
  - The recent changes list should go back 30 days, with 50 items on each page.
  near_goals:
  - Show 30 entries per page in recent changes and keep recent changes for 50 days.
  - Recent changes should list 50 to a page
  - Set the number of entries per page in the recent changes to 30 and the days to keep them to 50.
  - Retain recent changes for 60 days and list them 50 at a time.
  - The recent changes list should go back 30 days, with 50 items on each page, and hide minor edits.
- name: '10'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: check, target: Use hierarchical breadcrumbs (you probably want to disable the above, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Turn on hierarchical breadcrumbs.
  - Make the breadcrumbs show where a page sits in the hierarchy
  - People get lost in the namespaces, so enable hierarchical breadcrumbs.
  - Enable "Use hierarchical breadcrumbs" in the configuration.
  - Readers get lost, so switch on the hierarchical 'you are here' trail.
  - Activate the youarehere option.
  near_goals:
  - Turn off hierarchical breadcrumbs.
  - Reveal the full path of pages in the footer
  - Disable "Use hierarchical breadcrumbs" in the configuration.
  - Readers get lost, so switch on the table of contents.
  - Activate the youarehere option and set the number of breadcrumbs to 0.
- name: '11'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: select, target: 'Under which license should your content be released?', value: Public Domain}
  - {action: click, target: Save}
  goals:
  - Set the content license to Public Domain.
  - Release everything on this wiki into the public domain
  - 'licence: public domain'
  - Choose Public Domain as the license under which content is released.
  - Release the wiki's content into the public domain.
  - Anyone may reuse our pages, so switch the licence to Public Domain.
  near_goals:
  - Set the content license to CC Attribution 4.0.
  - Remove the licence from the wiki altogether
  - Choose CC Attribution as the license under which content is released.
  - Stop releasing the wiki's content into the public domain.
  - Anyone may reuse our pages, so switch the tagline to Public Domain.
- name: '12'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: check, target: Automatically save a draft while editing, value: 'off'}
  - {action: click, target: Save}
  goals:
  - Turn off automatically saving a draft while editing.
  - Stop the editor from autosaving
  - Disable draft autosave in the configuration.
  - Uncheck "Automatically save a draft while editing" in Configuration Settings.
  - Stop the editor from autosaving drafts.
  - We don't want automatic drafts, so disable usedraft.
  near_goals:
  - Make the editor autosave drafts
  - Delete my saved drafts.
  - Check "Automatically save a draft while editing" in Configuration Settings.
  - Stop the editor from locking pages.
  - We don't want automatic drafts, so disable usedraft and delete the existing ones.
- name: '13'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: select, target: What to display when showing the user that last edited, value: User's full name}
  - {action: click, target: Save}
  goals:
  - Display the user's full name when showing who last edited a page.
  - Show the last editor by real name instead of login
  - Nobody knows the usernames; "last modified by" should give the full name.
  - Choose "User's full name" as what to display for the user that last edited a page.
  - Identify each page's last editor by their real name.
  - Logins are cryptic, so start showing full names in the last-edited line.
  near_goals:
  - Show the last editor by email address instead of login
  - Display the login name when showing who last edited a page.
  - Choose "Login name" as what to display for the user that last edited a page.
  - Identify each page's last editor by their email address.
  - Logins are cryptic, but stop showing full names in the last-edited line.
- name: '14'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: select, target: Interface language, value: de}
  - {action: click, target: Save}
  goals:
  - Set the interface language to de.
  - Switch the wiki's menus to German
  - German UI please
  - In Configuration Settings, choose de as the Interface language.
  - Switch the wiki's interface to German (de).
  - Our Berlin team wants the menus in German, so change the language to de.
  near_goals:
  - Switch the wiki's menus to Danish
  - Translate the start page into German.
  - In Configuration Settings, choose fr as the Interface language.
  - Switch the wiki's interface away from German (de).
  - Our Berlin team wants the menus in German, so change the language to de and the title to Handbuch.
- name: '15'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: check, target: Use CamelCase for links, value: 'on'}
  - {action: select, target: Use first heading for pagenames, value: Never}
  - {action: click, target: Save}
  goals:
  - Turn on CamelCase links and set "Use first heading for pagenames" to Never.
  - CamelCase words should become links, and first headings should never serve as page names
  - 'config: first heading as page name never, CamelCase on'
  near_goals:
  - Turn on CamelCase links.
  - 'config: first heading as page name for navigation only, CamelCase on'
- name: '16'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: type, target: 'Default group, all new users will be placed in this', value: staff}
  - {action: click, target: Save}
  goals:
  - Set the default group for new users to "staff".
  - Newly registered people should land in the staff group
  - 'default user group: staff'
  - Enter staff as the Default group in Configuration Settings.
  - All new accounts should be placed in the 'staff' group automatically.
  - Make "staff" the group that future users start in.
  near_goals:
  - Set the manager group to "staff".
  - Move all existing users to the staff group
  - Enter staff as the Superuser group in Configuration Settings.
  - All new accounts should be placed in the 'guests' group automatically.
  - Make "staff" the group that all existing users are in.
- name: '17'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: check, target: Allow permanent login cookies (remember me), value: 'off'}
  - {action: click, target: Save}
  goals:
  - Turn off permanent login cookies.
  - Take away the remember me option at login
  - We share computers, so don't allow "remember me" any more.
  - Disable "Allow permanent login cookies" in the configuration.
  - For security, switch off the remember me option at login.
  - Stop letting users stay signed in permanently.
  near_goals:
  - Allow permanent login cookies.
  - Turn off password confirmation for profile changes
  - Enable "Allow permanent login cookies" in the configuration.
  - For security, switch off the password reset option at login.
  - Stop letting users register themselves.
- name: '21'
  kind: question
  steps:
  - {action: click, target: Admin}
  - {action: click, target: User Manager}
  goals:
  - How many users does the wiki have?
  - What's the number of registered accounts
  answer: '4'
- name: '104'
  steps:
  - {action: click, target: Edit this page}
  - {action: type, target: ., value: No releases on Fridays.}
  - {action: type, target: Edit summary, value: freeze rule}
  - {action: click, target: Save}
  goals:
  - Replace the start page's text with "No releases on Fridays." and the edit summary "freeze rule".
  - The handbook's front page should say only "No releases on Fridays." Note freeze rule as the reason.
  - Nobody opens the Release Checklist, so overwrite the home page with "No releases on Fridays.", summary "freeze rule".
  - 'Start page, summary freeze rule, new content: No releases on Fridays.'
  near_goals:
  - Replace the Release Checklist's text with "No releases on Fridays." and the edit summary "freeze rule".
  - The handbook's front page should say only "freeze rule". Note No releases on Fridays. as the reason.
  - 'Start page, minor change, summary freeze rule, new content: No releases on Fridays.'
- name: '127'
  steps:
  - {action: click, target: Edit this page}
  - {action: type, target: ., value: No releases on Fridays.}
  - {action: check, target: Minor Changes, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Edit the start page to read "No releases on Fridays." and tick Minor Changes.
  - As a small edit, swap the front page's content for No releases on Fridays.
  - It needn't alert anybody, so mark it minor when you rewrite the home page as "No releases on Fridays."
  - 'Minor edit, no summary, start page text: No releases on Fridays.'
  near_goals:
  - Edit the Onboarding page to read "No releases on Fridays." and tick Minor Changes.
  - It should alert everybody, so don't mark it minor when you rewrite the home page as "No releases on Fridays."
  - 'Minor edit, summary freeze rule, start page text: No releases on Fridays.'
- name: '105'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: type, target: Tagline (if template supports it), value: No releases on Fridays.}
  - {action: click, target: Save}
  goals:
  - Set the tagline to "No releases on Fridays."
  - The slogan under the wiki's name should be No releases on Fridays.
  - After last week's outage I want "No releases on Fridays." as the site's subtitle. Keep the title.
  - 'config, tagline: No releases on Fridays.'
  near_goals:
  - Set the wiki title to "No releases on Fridays."
  - The text of the wiki's front page should be No releases on Fridays.
  - 'config, tagline: No releases on Mondays.'
- name: '106'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: User Manager}
  - {action: check, target: grace, value: 'on'}
  - {action: click, target: Delete Selected}
  - {action: click, target: OK}
  goals:
  - Delete the user grace.
  - Get rid of Ms Okafor's login
  - Grace left on Friday and Priya has taken over her work. Remove Grace's account.
  - Please remove the user with the address grace@example.org.
  near_goals:
  - Delete the user priya.
  - Grace and Priya left on Friday. Remove their accounts.
  - Please add a user with the address grace@example.org.
- name: '107'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: User Manager}
  - {action: check, target: grace, value: 'on'}
  - {action: check, target: priya, value: 'on'}
  - {action: click, target: Delete Selected}
  - {action: click, target: OK}
  goals:
  - Delete the users grace and priya.
  - Close the accounts of Grace Okafor and Priya Nair
  - Tomas is staying, but Priya and Grace have moved on — remove both from the wiki's users.
  - drop users priya, grace
  near_goals:
  - Delete the users grace and tomas.
  - Close the account of Priya Nair
  - drop users priya, grace, tomas
- name: '108'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: User Manager}
  - {action: type, target: 'User:', value: lchen}
  - {action: type, target: 'Password:', value: maple-door-41}
  - {action: type, target: 'once again:', value: maple-door-41}
  - {action: type, target: 'Real Name:', value: Li Chen}
  - {action: type, target: 'Email:', value: li@example.org}
  - {action: click, target: Add}
  goals:
  - Add the user "lchen" with password "maple-door-41", real name "Li Chen" and email "li@example.org".
  - Give Li Chen (li@example.org) the login lchen with password maple-door-41
  - Li Chen starts Monday. Create her account lchen, li@example.org, password "maple-door-41"; don't notify her yet.
  - 'new user: lchen / maple-door-41 / Li Chen / li@example.org, default groups'
  near_goals:
  - Add the user "lchen" with password "maple-door-41", real name "Li Chen" and email "chen@example.org".
  - Li Chen starts Monday. Create her account lchen, li@example.org, password "maple-door-41", and notify her.
  - 'new user: lchen / maple-door-41 / Li Chen / li@example.org, group engineering'
- name: '109'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: User Manager}
  - {action: type, target: 'User:', value: lchen}
  - {action: type, target: 'Password:', value: maple-door-41}
  - {action: type, target: 'once again:', value: maple-door-41}
  - {action: type, target: 'Real Name:', value: Li Chen}
  - {action: type, target: 'Email:', value: li@example.org}
  - {action: type, target: 'Groups:', value: engineering}
  - {action: click, target: Add}
  goals:
  - Add user "lchen", password "maple-door-41", name "Li Chen", email "li@example.org", in the group "engineering".
  - Sign up Li Chen for the engineering team as lchen, with li@example.org and the password maple-door-41
  - Our new developer needs the release checklist. Register Li Chen as lchen (li@example.org, password "maple-door-41") in group engineering.
  - 'engineering group account for Li Chen: login lchen, pw maple-door-41, mail li@example.org'
  near_goals:
  - Add user "lchen", password "maple-door-41", name "Li Chen", email "li@example.org", in the group "finance".
  - Sign up Li Chen as lchen, with li@example.org and the password maple-door-41
  - 'engineering group account for Li Chen: login lichen, pw maple-door-41, mail li@example.org'
- name: '110'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Access Control List Management}
  - {action: check, target: None, row: '@ALL', value: 'on'}
  - {action: click, target: Update}
  goals:
  - Set the permission of @ALL on * to None.
  - Stop people who aren't logged in from reading the wiki
  - The handbook turned up in a web search. Give @ALL no access, leaving the @user rules alone.
  - 'ACL: everyone (@ALL) gets None'
  near_goals:
  - Set the permission of @user on * to None.
  - Let people who aren't logged in edit the wiki
  - 'ACL: everyone (@ALL) gets Read'
- name: '111'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Access Control List Management}
  - {action: check, target: Edit, row: '@ALL', value: 'on'}
  - {action: click, target: Update}
  goals:
  - Change the ACL rule for @ALL to Edit.
  - Let anyone change existing pages, even without logging in
  - Contractors have no accounts, so raise @ALL from Read to Edit.
  - Wiki-wide edit rights for the ALL group, please.
  near_goals:
  - Change the ACL rule for @ALL to Create.
  - Let anyone upload files, even without logging in
  - Wiki-wide edit rights for the user group, please.
- name: '112'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Access Control List Management}
  - {action: check, target: None, row: 'finance:*', value: 'on'}
  - {action: click, target: Update}
  goals:
  - Set the permission for @user on finance:* to None.
  - Hide the finance section from ordinary logged-in staff
  - Salary tables are going in there — @user should have no access to the finance namespace. Keep the rule itself.
  - finance:* @user -> None
  near_goals:
  - Set the permission for @user on * to None.
  - Let ordinary logged-in staff change the finance section
  - Delete the rule finance:* @user
- name: '113'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Access Control List Management}
  - {action: check, target: Edit, row: 'finance:*', value: 'on'}
  - {action: click, target: Update}
  goals:
  - Give @user the Edit permission on finance:*.
  - Let logged-in staff change existing pages in the finance section
  - People keep spotting errors in Expenses. Raise the finance namespace from Read to Edit for @user.
  - 'ACL for finance: users may edit'
  near_goals:
  - Give @user the Upload permission on finance:*.
  - Let logged-in staff change existing pages in the engineering section
  - 'ACL for finance: users may only read'
- name: '114'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Access Control List Management}
  - {action: check, target: 'Edit #2', value: 'on'}
  - {action: click, target: Update}
  goals:
  - Set the permission of @user on * to Edit.
  - Across the wiki, signed-in people should be able to change pages but no longer create them or upload
  - Too many stray files. Lower the site-wide @user rule from Upload to Edit; finance stays as it is.
  - 'root ACL rule for @user: Edit'
  near_goals:
  - Set the permission of @user on finance:* to Edit.
  - Too many stray files. Lower the site-wide @user rule from Upload to Create; finance stays as it is.
  - 'root ACL rule for @ALL: Edit'
- name: '115'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Access Control List Management}
  - {action: check, target: n3by, value: 'on'}
  - {action: click, target: Update}
  goals:
  - Delete the ACL rule for @user on finance:*.
  - Get rid of the special access rule on the finance section
  - Finance should work like everywhere else now, so remove its ACL entry.
  - drop the finance:* rule from the access list
  near_goals:
  - Delete the ACL rule for @user on *.
  - Finance should be closed now, so set its ACL entry to None.
  - drop the @ALL rule from the access list
- name: '116'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: type, target: Page name to use as the starting point for each, value: home}
  - {action: click, target: Save}
  goals:
  - Set the start page name for each namespace to "home".
  - Every section should open on its page called home
  - Our old wiki used "home" rather than start as the landing page name; configure the same here.
  - 'config: start page = home'
  near_goals:
  - Set the sidebar page name to "home".
  - Every section should open on its page called index
  - 'config: wiki title = home'
- name: '117'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: type, target: 'Sidebar page name (if template supports it), empty field disables', value: home}
  - {action: click, target: Save}
  goals:
  - Set the sidebar page name to "home".
  - Fill the side panel from the page called home
  - Our navigation links live on "home", so use that page for the sidebar. The start page stays.
  - 'sidebar page: home'
  near_goals:
  - Set the start page name to "home".
  - Fill the side panel from the page called menu
  - Our navigation links live on "home", so use that page for the sidebar and as the start page.
- name: '118'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: type, target: Number of "trace" breadcrumbs. Set to 0 to disable., value: '15'}
  - {action: click, target: Save}
  goals:
  - Set the number of trace breadcrumbs to 15.
  - The trail of recently visited pages should remember 15
  - I keep losing my way back to Onboarding — show 15 breadcrumbs.
  - breadcrumbs 10 -> 15
  near_goals:
  - Set the number of recent changes per page to 15.
  - The trail of recently visited pages should remember 5
  - I keep losing my way back to Onboarding — show 15 breadcrumbs and turn on hierarchical ones.
- name: '119'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: type, target: Number of entries per page in the recent changes, value: '15'}
  - {action: click, target: Save}
  goals:
  - Show 15 entries per page in the recent changes.
  - List the latest edits 15 at a time
  - Twenty rows don't fit my screen, so cut Recent Changes to 15 per page.
  - Recent changes page size 15, still kept for 7 days.
  near_goals:
  - Keep 15 days of recent changes.
  - List the latest edits 25 at a time
  - Recent changes page size 15, kept for 30 days.
- name: '120'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: type, target: How many recent changes to keep (days), value: '15'}
  - {action: click, target: Save}
  goals:
  - Keep recent changes for 15 days.
  - The list of latest edits should reach 15 days back
  - People miss updates over a two-week holiday. Retain 15 days of recent changes.
  - recent_days = 15
  near_goals:
  - Show 15 recent changes per page.
  - The list of latest edits should reach 50 days back
  - breadcrumbs = 15
- name: '121'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: select, target: Maximum level for table of contents, value: '4'}
  - {action: click, target: Save}
  goals:
  - Set the maximum level for the table of contents to 4.
  - Page outlines should include headings down to the fourth level
  - The Leave Policy has deep subsections, so let the TOC go to level 4.
  - TOC max level 4, top level staying at 1
  near_goals:
  - Set the maximum section edit level to 4.
  - Page outlines should appear only when there are four headings
  - TOC max level 4, top level 2
- name: '122'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: select, target: Maximum section edit level, value: '4'}
  - {action: click, target: Save}
  goals:
  - Set the maximum section edit level to 4.
  - Give headings down to level four their own edit buttons
  - Long pages cause edit conflicts — allow section editing to level 4, leaving the TOC alone.
  - 'section edit depth: 4'
  near_goals:
  - Set the maximum level for the table of contents to 4.
  - Give headings down to level five their own edit buttons
  - 'section edit depth: 4, TOC depth: 4'
- name: '123'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: select, target: Top level for table of contents, value: '2'}
  - {action: select, target: Maximum level for table of contents, value: '4'}
  - {action: click, target: Save}
  goals:
  - Set the top level for the table of contents to 2 and its maximum level to 4.
  - Page outlines should list heading levels two through four
  - The page title needn't be repeated there, so start the TOC at level 2 and end it at 4.
  - 'TOC levels: max 4, top 2'
  near_goals:
  - Set the top level for the table of contents to 4 and its maximum level to 2.
  - Page outlines should list heading levels two through five
  - The page title needn't be repeated there, so start the TOC at level 2.
- name: '124'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: select, target: 'Under which license should your content be released?', value: None chosen}
  - {action: click, target: Save}
  goals:
  - Set the content license to "None chosen".
  - Take the Creative Commons notice off the wiki
  - The handbook is internal, and legal says it shouldn't be released under any licence. Clear that setting.
  - 'license: none'
  near_goals:
  - Set the content license to "Public Domain".
  - Put a Creative Commons notice on the wiki
  - 'typography: none'
- name: '125'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: select, target: Do typographical replacements, value: none}
  - {action: click, target: Save}
  goals:
  - Set typographical replacements to none.
  - Stop the wiki turning straight quotes and dashes into fancy ones
  - Commands copied from the Release Checklist break, so disable all typography substitutions.
  - smart typography off, please
  near_goals:
  - Set typographical replacements to including single quotes.
  - Stop the wiki removing accents from page names
  - smart typography on, please
- name: '126'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: check, target: Reveal full path of pages in the footer, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Turn on "Reveal full path of pages in the footer".
  - Show at the bottom of each page where its file lives on the server
  - I'm sorting out backups — display full page paths in the footer.
  - enable fullpath
  near_goals:
  - Turn off "Reveal full path of pages in the footer".
  - Show at the top of each page where it sits in the hierarchy
  - enable fullpath and debug
- name: n1
  steps:
  - {action: type, target: '[F]', value: parking}
  - {action: click, target: Search}
  - {action: click, target: 'Parking #1'}
  - {action: click, target: Edit this page}
  - {action: type, target: ., replacing: bay 4, value: bay 9}
  - {action: click, target: Save}
  goals:
  - On the parking page, replace "bay 4" with "bay 9".
  - Visitors now leave their cars in bay 9, so correct the parking article under facilities
  - facilities:parking - bay 4 should be bay 9
  near_goals:
  - On the Parking Permits page, replace "bay 4" with "bay 9".
  - Visitors now leave their cars in bay 6, so correct the parking article under facilities
- name: n2
  steps:
  - {action: type, target: '[F]', value: kitchen}
  - {action: click, target: Search}
  - {action: click, target: 'Kitchen #1'}
  - {action: click, target: Edit this page}
  - {action: type, target: ., replacing: Friday, value: Thursday}
  - {action: type, target: Edit summary, value: new cleaning day}
  - {action: click, target: Save}
  goals:
  - In the kitchen page change "Friday" to "Thursday", with the edit summary "new cleaning day".
  - The fridge gets emptied on Thursday now. Fix the kitchen article and give new cleaning day as the reason.
  - 'kitchen page: Friday -> Thursday (note: new cleaning day)'
  near_goals:
  - 'kitchen page: Friday -> Tuesday (note: new cleaning day)'
  - In the kitchen page change "Friday" to "Thursday" as a minor change, with the edit summary "new cleaning day".
- name: n3
  steps:
  - {action: type, target: '[F]', value: Permits}
  - {action: click, target: Search}
  - {action: click, target: 'Parking Permits #1'}
  - {action: click, target: Edit this page}
  - {action: type, target: ., replacing: March, value: April}
  - {action: check, target: Minor Changes, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Find the Parking Permits page and change "March" to "April", as a minor change.
  - Permits get renewed in April these days. Correct that in the wiki, and mark it as a small edit.
  - 'minor fix on Parking Permits: April, not March'
  near_goals:
  - 'minor fix on Parking Permits: May, not March'
  - Permits get renewed in April these days. Correct that in the wiki, and don't mark it as a small edit.
- name: n4
  steps:
  - {action: click, target: Expenses}
  - {action: click, target: Edit this page}
  - {action: type, target: ., replacing: 30 days, value: 14 days}
  - {action: type, target: Edit summary, value: shorter deadline}
  - {action: check, target: Minor Changes, value: 'on'}
  - {action: click, target: Save}
  goals:
  - 'Edit Expenses: "30 days" becomes "14 days", summary "shorter deadline", minor change.'
  - Receipts are due within 14 days now. Put that in the expenses article as a minor edit labelled shorter deadline
  - Could you make a small edit, described as 'shorter deadline', so that Expenses says 14 days?
  near_goals:
  - 'Edit Purchasing: "30 days" becomes "14 days", summary "shorter deadline", minor change.'
  - Receipts are due within 14 days now. Put that in the expenses article as a major edit labelled shorter deadline
- name: n5
  steps:
  - {action: click, target: Offboarding}
  - {action: click, target: Edit this page}
  - {action: type, target: ., replacing: Offboarding, value: Leaving the Company}
  - {action: click, target: Save}
  goals:
  - Change the heading of the Offboarding page to "Leaving the Company".
  - Offboarding is jargon, so retitle that article Leaving the Company
  - 'page title: Offboarding -> Leaving the Company'
  near_goals:
  - Delete the page Leaving the Company.
  - Change the heading of the Onboarding page to "Leaving the Company".
  - Show the old revisions of Leaving the Company
- name: n6
  steps:
  - {action: click, target: Update Profile}
  - {action: type, target: Real name, value: Morgan Ellis}
  - {action: type, target: Confirm current password, row: User Profile, value: handbook-demo}
  - {action: click, target: Save}
  goals:
  - Change my real name to "Morgan Ellis". My password is "handbook-demo".
  - I'm still listed as Wiki Admin but I'm called Morgan Ellis; fix it, confirming with handbook-demo
  - 'my name: Morgan Ellis (current pw handbook-demo)'
  near_goals:
  - Delete the account of Morgan Ellis. My password is "handbook-demo".
  - Change Tomas's real name to "Morgan Ellis". My password is "handbook-demo".
- name: n7
  steps:
  - {action: click, target: Update Profile}
  - {action: type, target: E-Mail, value: morgan@example.net}
  - {action: type, target: Confirm current password, row: User Profile, value: handbook-demo}
  - {action: click, target: Save}
  goals:
  - Set my e-mail to "morgan@example.net", confirming with the password "handbook-demo".
  - The wiki should write to me at morgan@example.net from now on. If it asks, my password is handbook-demo
  - own account, new address morgan@example.net, pw handbook-demo
  near_goals:
  - own account, new address morgan@example.com, pw handbook-demo
  - Send all change notifications to morgan@example.net. If it asks, my password is handbook-demo
- name: n8
  steps:
  - {action: click, target: Update Profile}
  - {action: type, target: New password, value: cedar-kite-77}
  - {action: type, target: once again, value: cedar-kite-77}
  - {action: type, target: Confirm current password, row: User Profile, value: handbook-demo}
  - {action: click, target: Save}
  goals:
  - Change my password from "handbook-demo" to "cedar-kite-77".
  - Somebody saw me type handbook-demo, so I want to sign in with cedar-kite-77 instead
  - 'my new pw: cedar-kite-77, old: handbook-demo'
  near_goals:
  - Change my password from "cedar-kite-77" to "handbook-demo".
  - 'Priya''s new pw: cedar-kite-77, old: handbook-demo'
- name: n9
  steps:
  - {action: click, target: Admin}
  - {action: click, target: User Manager}
  - {action: type, target: 'User:', value: ofarah}
  - {action: type, target: 'Real Name:', value: Omar Farah}
  - {action: type, target: 'Email:', value: omar@example.org}
  - {action: type, target: 'Groups:', value: 'user,hr'}
  - {action: check, target: 'Notify user:', value: 'on'}
  - {action: click, target: Add}
  goals:
  - Add the user "ofarah", real name "Omar Farah", email "omar@example.org", groups "user,hr", and notify him.
  - Omar Farah joins personnel today. Make him a login, ofarah, in user,hr and have the wiki mail the details to omar@example.org
  - account ofarah | Omar Farah | omar@example.org | user,hr | send notification
  near_goals:
  - account ofarah | Omar Farah | omar@example.org | user,admin | send notification
  - Add the user "ofarah", real name "Omar Farah", email "omar@example.org", groups "user,hr", without notifying him.
- name: n10
  steps:
  - {action: click, target: Admin}
  - {action: click, target: User Manager}
  - {action: type, target: 'User:', value: auditor}
  - {action: type, target: 'Password:', value: slate-river-19}
  - {action: type, target: 'once again:', value: slate-river-19}
  - {action: type, target: 'Real Name:', value: Ines Duarte}
  - {action: type, target: 'Email:', value: ines@example.net}
  - {action: type, target: 'Groups:', value: finance}
  - {action: check, target: 'Notify user:', value: 'on'}
  - {action: click, target: Add}
  goals:
  - Create the user "auditor" (Ines Duarte, ines@example.net) with password "slate-river-19" in the group finance, and notify her.
  - Ines Duarte is checking our books. Let her in as auditor with slate-river-19, as a member of finance, and tell her at ines@example.net
  - finance login auditor / slate-river-19 for Ines Duarte, email her at ines@example.net about it
  near_goals:
  - finance login auditor / slate-river-91 for Ines Duarte, email her at ines@example.net about it
  - Create the user "auditor" (Ines Duarte, ines@example.net) with password "slate-river-19" in the group admin, and notify her.
- name: n11
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Access Control List Management}
  - {action: check, target: None, row: '@ALL', value: 'on'}
  - {action: check, target: Upload, row: 'finance:*', value: 'on'}
  - {action: click, target: Update}
  goals:
  - Set @ALL to None, and @user on finance:* to Upload.
  - Shut out visitors who aren't signed in, and let staff attach files in the finance section
  - 'permissions: anonymous gets nothing; logged-in users may upload in finance'
  near_goals:
  - Set @ALL to Upload, and @user on finance:* to None.
  - Shut out visitors who aren't signed in
- name: n12
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Template Style Settings}
  - {action: type, target: The width of the full site, value: 90em}
  - {action: click, target: Save changes}
  goals:
  - Set the width of the full site to "90em".
  - Pages look cramped on our big monitors, so widen the whole layout to 90em
  - site width 90em
  near_goals:
  - sidebar width 90em
  - Preview a site width of 90em without saving it.
- name: n13
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Template Style Settings}
  - {action: type, target: The width of the sidebar, value: 20em}
  - {action: type, target: 'Below screensizes of this width, the site switches to phone mode', value: 600px}
  - {action: click, target: Save changes}
  goals:
  - Set the sidebar width to "20em" and the phone mode width to "600px".
  - Make the side column 20em wide, and use the mobile phone layout on anything narrower than 600px
  - phone breakpoint 600px, sidebar 20em
  near_goals:
  - tablet breakpoint 600px, sidebar 20em
  - Make the whole site 20em wide, and use the mobile phone layout on anything narrower than 600px
- name: n14
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Template Style Settings}
  - {action: type, target: The color for links to existing pages, value: '#0055aa'}
  - {action: click, target: Save changes}
  goals:
  - Set the color for links to existing pages to "#0055aa".
  - 'Links to articles that exist are green; I''d like them in our company blue, #0055aa'
  - 'existing-page link colour #0055aa'
  near_goals:
  - Set the color for links to non-existing pages to "#0055aa".
  - 'existing-page link colour #00aa55'
- name: n15
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Template Style Settings}
  - {action: type, target: Main text color, value: '#111111'}
  - {action: type, target: Main background color, value: '#fffbea'}
  - {action: click, target: Save changes}
  goals:
  - Change the main text color to "#111111" and the main background color to "#fffbea".
  - 'Easier on the eyes, please: #111111 lettering on #fffbea paper'
  - The articles should have a cream background (#fffbea) with near-black writing (#111111).
  near_goals:
  - Change the main text color to "#fffbea" and the main background color to "#111111".
  - Change the alternative text color to "#111111" and the main background color to "#fffbea".
- name: n16
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: check, target: Register, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Disable the Register action.
  - Strangers shouldn't be able to create their own accounts
  - We add all staff by hand, so switch off self sign-up.
  near_goals:
  - Let strangers create their own accounts
  - Disable the Update Profile action.
- name: n17
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: check, target: Delete Own Account, value: 'on'}
  - {action: check, target: Set new password, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Disable the actions "Delete Own Account" and "Set new password".
  - People must not be able to close their own accounts or use the forgotten-password form
  - IT handles both from now on, so turn off password resets and self-deletion of accounts.
  near_goals:
  - Disable the action "Delete Own Account".
  - Disable the actions "Delete Own Account" and "Register".
- name: n18
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: type, target: Target window for external links, value: _blank}
  - {action: click, target: Save}
  goals:
  - Set the target window for external links to "_blank".
  - Links to other websites should open in a new tab (_blank)
  - 'outside links: target _blank'
  near_goals:
  - Set the target window for internal links to "_blank".
  - Links to attached files should open in a new tab (_blank)
- name: n19
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: check, target: Allow users to subscribe to page changes by email, value: 'on'}
  - {action: type, target: Sender email address to use for automatic mails, value: wiki@example.org}
  - {action: click, target: Save}
  goals:
  - Allow subscriptions to page changes, and set the sender address of automatic mails to "wiki@example.org".
  - Let staff follow articles by mail, with the messages coming from wiki@example.org
  - 'watch-by-email on; From: wiki@example.org'
  near_goals:
  - Let staff follow articles by mail, with bounces going to wiki@example.org
  - Subscribe wiki@example.org to the start page.
- name: n20
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: type, target: Always send change notifications to this email address, value: editors@example.org}
  - {action: click, target: Save}
  goals:
  - Always send change notifications to "editors@example.org".
  - Whenever anybody edits anything, editors@example.org should hear about it
  - copy every page change to editors@example.org
  near_goals:
  - Whenever anybody signs up, editors@example.org should hear about it
  - Send automatic mails from "editors@example.org".
- name: n21
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: type, target: Always send info on newly registered users to this email address, value: it@example.org}
  - {action: type, target: Email subject prefix to use for automatic mails, value: Handbook}
  - {action: click, target: Save}
  goals:
  - Send info on newly registered users to "it@example.org", and set the email subject prefix to "Handbook".
  - Tell it@example.org about each sign-up, and start the subject line of all wiki mails with Handbook
  - mail subjects tagged Handbook; new account alerts to it@example.org
  near_goals:
  - mail subjects tagged Handbook; page change alerts to it@example.org
  - Tell it@example.org about each sign-up, and rename the wiki Handbook
- name: n22
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: type, target: Maximum age for lock files (sec), value: '1800'}
  - {action: click, target: Save}
  goals:
  - Set the maximum age for lock files to 1800 seconds.
  - A page that somebody is editing should stay reserved for them for 1800 seconds
  - edit lock timeout 1800
  near_goals:
  - Set the maximum age for cache to 1800 seconds.
  - edit lock timeout 180
- name: n23
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: type, target: JPG compression quality (0-100), value: '90'}
  - {action: click, target: Save}
  goals:
  - Set the JPG compression quality to 90.
  - Resized photos look blotchy, so raise their quality to 90
  - jpeg quality 70 -> 90
  near_goals:
  - Resized photos are too heavy, so lower their quality to 50
  - Set the JPG compression quality to 90 and turn off media revisions.
- name: n24
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: select, target: XML feed type, value: Atom 1.0}
  - {action: select, target: 'What to display in the XML feed items?', value: Full HTML page content}
  - {action: click, target: Save}
  goals:
  - Set the XML feed type to Atom 1.0 and show the full HTML page content in its items.
  - My news reader should get whole pages rather than abstracts, in Atom 1.0 format
  - 'feed: complete page HTML, Atom 1.0'
  near_goals:
  - 'feed: complete page HTML, RSS 2.0'
  - Set the XML feed type to Atom 1.0 and show a unified diff in its items.
- name: n25
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: select, target: 'What kind of changes should be listed in the XML feed?', value: pages}
  - {action: check, target: XML feed Show deleted feeds, value: 'off'}
  - {action: click, target: Save}
  goals:
  - List only pages in the XML feed, and stop showing deleted items there.
  - Keep uploads and deletions out of the RSS; it should only report on articles
  - 'RSS: page changes only, no deleted entries'
  near_goals:
  - 'RSS: media changes only, no deleted entries'
  - List only pages in the XML feed, and stop showing the summary in titles.
- name: n26
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: select, target: Specify the default fragment search behavior, value: contains}
  - {action: click, target: Save}
  goals:
  - Set the default fragment search behavior to contains.
  - Searching for "board" ought to find Onboarding. Make searches match anywhere inside a word.
  - partial-word search by default, any position
  near_goals:
  - Set the default fragment search behavior to starts with.
  - Make searches match whole words only.
- name: n27
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: select, target: Use nice URLs, value: DokuWiki internal}
  - {action: check, target: Use slash as namespace separator in URLs, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Set nice URLs to DokuWiki internal and use the slash as namespace separator.
  - I'd like tidy addresses with slashes instead of colons, handled by the wiki itself and not by the web server
  - internal URL rewriting + slashes between namespaces
  near_goals:
  - Set nice URLs to .htaccess and use the slash as namespace separator.
  - internal URL rewriting, keeping colons between namespaces
- name: n28
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: select, target: Minimum amount of headlines that determines whether the TOC is built, value: '5'}
  - {action: click, target: Save}
  goals:
  - Set the minimum amount of headlines for a TOC to 5.
  - Short articles don't need a contents box. Only show it from five headings on.
  - table of contents only with at least 5 headings
  near_goals:
  - Set the maximum level for the table of contents to 5.
  - table of contents only with at least 2 headings
- name: n29
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: type, target: Hide pages matching this regular expression, value: facilities}
  - {action: click, target: Save}
  goals:
  - Hide pages matching "facilities" from search and the sitemap.
  - Anything with facilities in its name should stay out of search results and indexes, though still readable
  - 'hidden pages pattern: facilities'
  near_goals:
  - 'hidden pages pattern: finance'
  - Deny everybody access to the facilities pages.
- name: n30
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: check, target: Confirm profile changes with password, value: 'off'}
  - {action: click, target: Save}
  goals:
  - Turn off "Confirm profile changes with password".
  - People shouldn't have to retype their password just to update their own details
  - no password prompt on profile edits
  near_goals:
  - Make people retype their password to update their own details
  - Turn off "Autogenerate passwords".
- name: n31
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: type, target: 'Manager - group, user or comma separated list', value: priya}
  - {action: click, target: Save}
  goals:
  - Set the Manager setting to "priya".
  - Give priya the limited management functions, without making her a full administrator
  - 'wiki manager: priya'
  near_goals:
  - 'wiki superuser: priya'
  - Give grace the limited management functions, without making her a full administrator
- name: n32
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: type, target: Date format, value: '%d.%m.%Y'}
  - {action: click, target: Save}
  goals:
  - Set the date format to "%d.%m.%Y".
  - Our Berlin office reads the day first, so write timestamps as %d.%m.%Y
  - dates like %d.%m.%Y everywhere, please
  near_goals:
  - Set the date format to "%m.%d.%Y".
  - Set the editor's signature to "%d.%m.%Y".
- name: n33
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: check, target: 'Enable Mediarevisions?', value: 'off'}
  - {action: click, target: Save}
  goals:
  - Disable media revisions.
  - We're low on disk, so stop keeping old versions of uploaded files
  - no version history for attachments
  near_goals:
  - Start keeping old versions of uploaded files
  - Disable the Old revisions action for pages.
- name: n34
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Configuration Settings}
  - {action: check, target: 'Send better looking, but larger in size HTML multipart emails', value: 'off'}
  - {action: type, target: Recipient email address for non delivery notifications, value: postmaster@example.org}
  - {action: click, target: Save}
  goals:
  - Turn off HTML emails and send non delivery notifications to "postmaster@example.org".
  - The wiki's mails should be plain text, and bounces should go to postmaster@example.org
  - bounce address postmaster@example.org, text-only mail
  near_goals:
  - sender address postmaster@example.org, text-only mail
  - The wiki's mails should be HTML, and bounces should go to postmaster@example.org
