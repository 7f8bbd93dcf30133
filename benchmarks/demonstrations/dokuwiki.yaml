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
