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
  near_goals:
  - Replace the text of the Leave Policy page with "New starters meet their buddy at nine."
  - 'Preview, without saving, the onboarding article with the text: New starters meet their buddy at nine.'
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
  near_goals:
  - Set the Expenses page's text to "Orders over 500 need two quotes." as a minor change.
  - Rewrite the purchasing rules to read Orders over 500 need two quotes. Don't flag the edit as minor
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
  near_goals:
  - Add the user "nadia", real name Nadia Haddad, email nadia@example.org, without notifying her.
  - Give Nadia Haddad (nadia@example.org) a wiki login, nadia, in the admin group and let her know by mail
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
  near_goals:
  - Add user bkeller (Ben Keller, ben@example.org) in the group "sales", with Notify user ticked.
  - Change Ben Keller's email to ben@example.org and notify him.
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
  near_goals:
  - Delete the user priya.
  - Reset Tomas Lindqvist's password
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
  near_goals:
  - Change the tagline to "Staff Handbook".
  - Create a page called Staff Handbook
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
  near_goals:
  - Set the wiki title to "How we work".
  - Give the wiki the slogan How we build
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
  near_goals:
  - Show 30 entries per page in recent changes and keep recent changes for 50 days.
  - Recent changes should list 50 to a page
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
  near_goals:
  - Turn off hierarchical breadcrumbs.
  - Reveal the full path of pages in the footer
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
  near_goals:
  - Set the content license to CC Attribution 4.0.
  - Remove the licence from the wiki altogether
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
  near_goals:
  - Make the editor autosave drafts
  - Delete my saved drafts.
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
  near_goals:
  - Show the last editor by email address instead of login
  - Display the login name when showing who last edited a page.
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
  near_goals:
  - Switch the wiki's menus to Danish
  - Translate the start page into German.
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
  near_goals:
  - Set the manager group to "staff".
  - Move all existing users to the staff group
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
  near_goals:
  - Allow permanent login cookies.
  - Turn off password confirmation for profile changes
- name: '21'
  kind: question
  steps:
  - {action: click, target: Admin}
  - {action: click, target: User Manager}
  goals:
  - How many users does the wiki have?
  - What's the number of registered accounts
  answer: '4'
