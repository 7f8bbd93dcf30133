# Model-labelled. README.md names the application.
application: linear-account-settings
demonstrations:
- name: task_e1
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: System}
  - {action: click, target: Dark}
  goals:
  - I'd like Linear to use its dark theme
  - Set the theme to Dark.
  - The screen is too bright at night, so give the app a dark appearance.
  - I'd like to use Dark instead of the System theme.
  near_goals:
  - Switch the interface to the high-contrast dark theme.
  - Set the theme to Light.
  - The screen is too bright at night, so give the app a high-contrast dark appearance.
  - I'd like to use System instead of the Dark theme.
- name: task_e2
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: blue pref convert emojis toggle switch active knob}
  goals:
  - Keep my :) as plain text, no emojis
  - Disable "Convert text emoticons into emojis".
  - Stop Linear from automatically replacing my typed smileys with emojis.
  - I want :) to stay plain text, so switch off emoticon conversion.
  near_goals:
  - Have text emoticons turned into emojis.
  - Enable "Convert text emoticons into emojis".
  - Stop Linear from automatically checking my typed words for spelling.
  - I want :) to stay plain text, so switch off emoticon conversion and spell check.
- name: task_e3
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Desktop}
  - {action: click, target: notif desktop enabled}
  goals:
  - No more alerts on my computer, please
  - Switch off "Enable desktop notifications".
  - I don't want any more alerts on my desktop.
  - Mute the whole desktop channel so I can focus.
  near_goals:
  - Turn off the desktop app's notification badge.
  - Switch on "Enable desktop notifications".
  - I don't want any more alerts on my phone.
  - Mute only mentions on the desktop channel so I can focus.
- name: task_e4
  steps:
  - {action: hover, target: Username}
  - {action: click, target: Edit Username}
  - {action: type, target: Edit username, value: amorgan}
  - {action: click, target: Save}
  goals:
  - My handle should be amorgan
  - Edit my username so that it reads amorgan.
  - 'I''d like a shorter handle: make it "amorgan".'
  - Replace the username alexmorgan with 'amorgan'.
  near_goals:
  - Change the full name to 'amorgan'.
  - Edit my full name so that it reads amorgan.
  - 'I''d like a shorter handle: make it "alexm".'
  - Replace the username amorgan with 'alexmorgan'.
- name: task_e5
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: black pref auto assign create toggle switch knob}
  goals:
  - Any issue I create should go to me automatically
  near_goals:
  - Turn on auto-assign when I start an issue.
- name: task_e6
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: blue notif changelogs toggle switch active knob}
  goals:
  - Unsubscribe me from the changelog
  - Turn off Changelogs in my notification settings.
  - Unsubscribe me from updates about new Linear features and improvements.
  - I never read the changelog, so opt me out of it.
  near_goals:
  - Stop receiving DPA updates.
  - Turn off DPA updates in my notification settings.
  - Subscribe me to updates about new Linear features and improvements.
  - I never read the changelog, so opt me out of it and of DPA updates.
- name: task_e7
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Active issues}
  - {action: click, target: My Issues}
  goals:
  - When I log in I want to land on My Issues
  - Choose My Issues as the default home view.
  - When I log in, Linear should open on My Issues.
  - Swap my start page from Active issues to My Issues.
  near_goals:
  - Set the default home view to All issues.
  - Choose All issues as the default home view.
  - When I log in, Linear should open on My Issues and use a large font.
  - Swap my start page from My Issues to Active issues.
- name: task_e8
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Remove, row: YubiKey}
  - {action: click, target: Remove passkey}
  goals:
  - I lost my YubiKey, delete it from my sign-in methods
  - Remove YubiKey 5C NFC from my passkeys.
  - I lost my YubiKey, so delete its passkey.
  - Get rid of the passkey created on Sep 1, 2025.
  near_goals:
  - Remove the Touch ID passkey.
  - Add YubiKey 5C NFC to my passkeys.
  - I lost my iPhone, so delete its passkey.
  - Rename the passkey created on Sep 1, 2025.
- name: task_e9
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Revoke access, row: Zapier}
  - {action: click, target: Revoke access}
  goals:
  - Zapier shouldn't have access to my account any more
  - Revoke access for Zapier.
  - We no longer use Zapier, so take it off my authorized apps.
  - Deauthorize the automation platform that connects Linear to 5000+ apps.
  near_goals:
  - Revoke the Screenful integration.
  - Revoke access for Raycast.
  - We no longer use Zapier, so take it off my API keys.
  - Authorize the automation platform that connects Linear to 5000+ apps.
- name: task_e10
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Default}
  - {action: click, target: Large}
  goals:
  - The text is too tiny, make it bigger
  - Set the interface font size to Large.
  - The text is hard to read, so make it large.
  - Go from the default text size to the large one.
  near_goals:
  - Make the font smaller.
  - Set the interface font size to Small.
  - The text is hard to read, so make it large and use the contrast theme.
  - Go from the large text size to the default one.
- name: task_e11
  steps:
  - {action: hover, target: Figma}
  - {action: click, target: Disconnect}
  - {action: click, target: Disconnect}
  goals:
  - Unlink Figma
  - Disconnect Figma in my connected accounts.
  - Unlink my Figma login from Linear.
  - I've stopped doing design work, so remove the Figma connection.
  near_goals:
  - Unlink my Google account
  - Disconnect GitHub in my connected accounts.
  - Link my Figma login to Linear.
  - I've stopped doing design work, so remove the Figma and Slack connections.
- name: task_e12
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: blue pref notif badge toggle switch active knob}
  goals:
  - Hide the unread count on the desktop app's icon
  - Disable the Notification badge preference.
  - Stop showing badges on the desktop app icon.
  - The badge on the app icon distracts me, so hide it.
  near_goals:
  - Turn off desktop notifications.
  - Enable the Notification badge preference.
  - Stop opening links in the desktop app.
  - The badge on the app icon distracts me, so hide it and mute desktop notifications.
- name: task_e13
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Slack}
  - {action: click, target: notif slack enabled}
  goals:
  - I want to get notified through Slack too
  - Turn on the Slack notification channel.
  - I'd like to start getting alerts through Slack.
  - My team lives in Slack, so activate notifications there.
  near_goals:
  - Connect a new Slack account.
  - Turn off the Slack notification channel.
  - I'd like to start getting alerts through email.
  - My team lives in Slack, so activate notifications there and switch off the email ones.
- name: task_e14
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Revoke, row: Mobile App Testing}
  - {action: click, target: Revoke key}
  goals:
  - Delete the token we used for mobile app testing
  - Revoke the key labeled Mobile App Testing.
  - Testing is over, so delete the mobile app API key.
  - Get rid of the API key created on Jan 15, 2026.
  near_goals:
  - Rename the Mobile App Testing API key.
  - Revoke the key labeled Monitoring Dashboard.
  - Testing is over, so rename the mobile app API key.
  - Get rid of the passkey created on Jan 15, 2026.
- name: task_e15
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: blue pref spell check toggle switch active knob}
  goals:
  - Stop checking my spelling
  - Turn off spell check in the desktop app.
  - I don't want Linear to check my spelling any more.
  - I write in several languages, so deactivate the spell checker.
  near_goals:
  - Enable spell check.
  - Turn on spell check in the desktop app.
  - I don't want Linear to convert my emoticons any more.
  - I write in several languages, so deactivate the spell checker and the badge.
- name: task_e16
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Monday}
  - {action: click, target: Sunday}
  goals:
  - My calendar weeks should begin on Sunday
  - Change the first day of the week to Sunday.
  - My calendars should start on Sunday rather than Monday.
  - I've moved to the US, so begin my weeks on Sunday.
  near_goals:
  - Start my weeks on Saturday.
  - Change the first day of the week to Saturday.
  - My calendars should start on Monday rather than Sunday.
  - I've moved to the US, so begin my weeks on Sunday and change my time zone.
- name: task_e17
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: black pref pointer cursor toggle switch knob}
  goals:
  - Show the hand cursor when I hover over clickable things
  near_goals:
  - Disable the pointer cursor.
- name: task_e18
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: blue pref open desktop toggle switch active knob}
  goals:
  - Linear links should stay in the browser rather than launch the app
  - Disable "Open in desktop app".
  - Stop Linear URLs from launching the desktop app.
  - I prefer the browser, so don't open links in the desktop app.
  near_goals:
  - Make Linear links open in the desktop app.
  - Enable "Open in desktop app".
  - Stop Linear notifications from badging the desktop app.
  - I prefer the browser, so don't open links in the desktop app, and turn off desktop notifications.
- name: task_e19
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: black notif product toggle switch knob}
  goals:
  - Sign me up for product updates
  - Turn on Product updates.
  - Sign me up for product-related communications.
  - I want to start receiving product news from Linear.
  near_goals:
  - Opt out of product update communications.
  - Turn on Project updates.
  - Unsubscribe me from product-related communications.
  - I want to start receiving product news from Linear, and stop the changelogs.
- name: task_e20
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: blue pref display full names toggle switch active}
  goals:
  - Display people by their handles
  - Turn off "Display full names".
  - Show people by their usernames rather than their full names.
  - Handles are shorter, so hide full names in the interface.
  near_goals:
  - Show full names instead of usernames.
  - Turn on "Display full names".
  - Show people by their full names rather than their usernames.
  - Handles are shorter, so hide notification badges in the interface.
- name: task_m1
  steps:
  - {action: hover, target: Full name}
  - {action: click, target: Edit Full name}
  - {action: type, target: Edit full name, value: Jordan Rivera}
  - {action: click, target: Save}
  - {action: hover, target: Username}
  - {action: click, target: Edit Username}
  - {action: type, target: Edit username, value: jrivera}
  - {action: click, target: Save}
  goals:
  - I go by Jordan Rivera now, handle jrivera. Fix my profile.
  - Set my full name to Jordan Rivera and my username to jrivera.
  - Make my handle "jrivera" and my name "Jordan Rivera".
  - 'I''ve changed my name: my profile should say ''Jordan Rivera'', with the username ''jrivera''.'
  near_goals:
  - Update the name to 'Jordan Rivera', the username to 'jrivera' and the email to jrivera@acmecorp.io.
  - Set my full name to jrivera and my username to Jordan Rivera.
  - Make my handle "jrivera" and my name "Jordan Rivers".
  - 'I''ve changed my name: my profile should say ''Jordan Rivera'', with the email ''jrivera''.'
- name: task_m2
  steps:
  - {action: click, target: Security & Access}
  - {action: hover, target: Firefox on Windows}
  - {action: click, target: Revoke access, row: Firefox on Windows}
  - {action: click, target: Revoke access}
  goals:
  - Sign me out of Firefox
  - Revoke access for the Firefox on Windows session.
  - Sign me out of the device in New York.
  - I don't recognize the Firefox login, so end it.
  near_goals:
  - Revoke the Edge on Windows session.
  - Revoke access for the Edge on Windows session.
  - Sign me out of every device except the one in New York.
  - I don't recognize the Firefox login, so end it and remove my passkey.
- name: task_m3
  steps:
  - {action: hover, target: Email}
  - {action: click, target: Edit Email}
  - {action: type, target: Enter new email address, value: alex.morgan@newcompany.com}
  - {action: click, target: Update email}
  goals:
  - Use alex.morgan@newcompany.com as my address from now on
  - Update my email to alex.morgan@newcompany.com.
  - I changed jobs, so use "alex.morgan@newcompany.com" as my account's address.
  - Replace alex.morgan@acmecorp.io with alex.morgan@newcompany.com on my profile.
  near_goals:
  - Change the email to 'alex@newcompany.com'.
  - Update my email to alex.morgan@newcompany.io.
  - I changed jobs, so use "alex.morgan@newcompany.com" as my account's username.
  - Replace alex.morgan@newcompany.com with alex.morgan@acmecorp.io on my profile.
- name: task_m4
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Create key}
  - {action: type, target: 'e.g., CI/CD Pipeline', value: Staging Environment}
  - {action: click, target: Create key}
  goals:
  - Generate a personal token named Staging Environment
  near_goals:
  - Register a passkey named 'Staging Environment'.
- name: task_m5
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Add passkey}
  - {action: type, target: 'e.g., MacBook Pro Touch ID', value: Windows Hello}
  - {action: click, target: Register passkey}
  goals:
  - Set up Windows Hello as another passkey
  - Add a passkey with the name Windows Hello.
  - I have a new laptop; set up a "Windows Hello" passkey for it.
  - Enroll 'Windows Hello' as a passkey on my account.
  near_goals:
  - Create an API key called 'Windows Hello'.
  - Add an API key with the name Windows Hello.
  - I have a new laptop; set up a "Windows Laptop" passkey for it.
  - Remove 'Windows Hello' as a passkey on my account.
- name: task_m6
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Email}
  - {action: click, target: blue toggle switch active knob, row: Status changes}
  - {action: click, target: black toggle switch knob, row: Comments on subscribed issues}
  goals:
  - Email me about comments, and no longer about status changes
  near_goals:
  - Turn on email notifications for status changes and turn off those for comments.
- name: task_m7
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: System}
  - {action: click, target: Dark - Contrast}
  - {action: click, target: Default}
  - {action: click, target: Small}
  goals:
  - Small text and the dark contrast look, please
  - Set the theme to Dark - Contrast and the font size to Small.
  - I'd like small text and a dark, high-contrast look.
  - Shrink the font to Small, then pick the dark contrast appearance.
  near_goals:
  - Switch to the high-contrast light theme and make the font size small.
  - Set the theme to Light - Contrast and the font size to Small.
  - I'd like large text and a dark, high-contrast look.
  - Shrink the font to Small, then pick the dark contrast appearance and the pointer cursor.
- name: task_m8
  steps:
  - {action: click, target: Leave workspace, row: Side Project}
  - {action: click, target: Leave workspace}
  goals:
  - Take me out of Side Project Labs
  - Leave the workspace called Side Project Labs.
  - Take me out of the workspace that has 8 members.
  - The project is finished, so end my membership of Side Project Labs.
  near_goals:
  - Delete the Side Project Labs workspace.
  - Delete the workspace called Side Project Labs.
  - Take me out of the workspace that has 124 members.
  - The project is finished, so end my membership of Side Project Labs and Acme Corp.
- name: task_m9
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Mobile}
  - {action: click, target: notif mobile enabled}
  goals:
  - Stop all alerts to my phone
  - Turn off the Mobile notification channel.
  - Stop sending any alerts to my phone.
  - I'm going on vacation, so silence all mobile notifications.
  near_goals:
  - Disable only the mobile notifications for mentions.
  - Turn on the Mobile notification channel.
  - Stop sending any alerts to my email.
  - I'm going on vacation, so silence all mobile and desktop notifications.
- name: task_m10
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Title only}
  - {action: click, target: Title and repository}
  - {action: click, target: black pref auto assign started toggle switch knob}
  goals:
  - Assign me issues that I start, and include the repo in git attachments
  - Set the git attachment format to Title and repository and turn on Auto-assign on started.
  - Assign issues to me when I start them, and display git attachments with title and repo.
  - Include the repository in git attachments, and activate auto-assignment of started issues.
  near_goals:
  - Show git attachments with the repository name and enable auto-assign on create.
  - Set the git attachment format to Title and repository and turn on Auto-assign on create.
  - Assign issues to me when I start them, and display git attachments with the title only.
  - Include the repository in git attachments, and deactivate auto-assignment of started issues.
- name: task_m11
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Revoke access, row: Notion}
  - {action: click, target: Revoke access}
  - {action: click, target: Revoke access, row: Linear Exporter}
  - {action: click, target: Revoke access}
  goals:
  - Cut off Notion and Linear Exporter
  - Revoke the authorized applications Linear Exporter and Notion Integration.
  - Cut off the app that syncs with Notion and the one that exports to CSV and Excel.
  - Notion and Linear Exporter should no longer have access to my account.
  near_goals:
  - Revoke access for the Notion integration and Raycast.
  - Revoke the authorized applications Linear Exporter and Zapier.
  - Authorize the app that syncs with Notion and the one that exports to CSV and Excel.
  - Notion, Raycast and Linear Exporter should no longer have access to my account.
- name: task_m12
  steps:
  - {action: hover, target: GitLab}
  - {action: click, target: Disconnect}
  - {action: click, target: Disconnect}
  goals:
  - We've moved off GitLab, so unlink it
  - Disconnect GitLab from my profile.
  - Unlink the GitLab account alex.morgan.
  - We moved our repos, so remove my GitLab connection.
  near_goals:
  - Disconnect the GitHub account.
  - Disconnect GitHub from my profile.
  - Reconnect the GitLab account alex.morgan.
  - We moved our repos, so remove my GitLab API key.
- name: task_m13
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Desktop}
  - {action: click, target: black toggle switch knob}
  goals:
  - Alert me on my computer about cycle updates
  - Turn on Cycle updates for the Desktop channel.
  - Notify me on my desktop when a cycle is updated.
  - I want to start getting desktop alerts about cycles.
  near_goals:
  - Enable mobile cycle update notifications.
  - Turn on Cycle updates for the Mobile channel.
  - Notify me on my desktop when a project is updated.
  - I want to stop getting desktop alerts about cycles.
- name: task_m14
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Email}
  - {action: click, target: blue notif email delay low toggle switch active}
  goals:
  - Don't hold back low-priority emails until working hours
  - Disable "Delay low priority outside hours" for email.
  - Stop holding back low-priority emails outside working hours.
  - I work nights, so remove the after-hours delay on low-priority email.
  near_goals:
  - Delay low-priority emails outside work hours.
  - Disable "Send urgent immediately" for email.
  - Start holding back low-priority emails outside working hours.
  - I work nights, so remove the after-hours delay on low-priority email and mute my phone.
- name: task_m15
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: blue pref git auto assign toggle switch active}
  goals:
  - Copying a branch name shouldn't assign the issue to me
  - Turn off "On git branch copy, auto-assign".
  - Don't assign an issue to me when I copy its branch name.
  - Deactivate self-assignment on copying a git branch.
  near_goals:
  - Stop moving issues to started when I copy a git branch name.
  - Turn off "On git branch copy, move to started".
  - Don't assign an issue to me when I create it.
  - Activate self-assignment on copying a git branch.
- name: task_m16
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Revoke, row: Data Export}
  - {action: click, target: Revoke key}
  - {action: click, target: Revoke, row: Slack Bot}
  - {action: click, target: Revoke key}
  goals:
  - Kill the tokens for the Slack bot and the data export script
  near_goals:
  - Revoke only the Data Export Script API key.
- name: task_m17
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Email}
  - {action: click, target: blue notif email urgent toggle switch active knob}
  goals:
  - Urgent issues needn't be emailed right away
  - Turn off "Send urgent immediately" in the email settings.
  - I no longer want instant emails for urgent issues or SLA breaches.
  - Urgent emails can wait, so disable their immediate delivery.
  near_goals:
  - Stop delaying low-priority email notifications.
  - Turn on "Send urgent immediately" in the email settings.
  - I no longer want emails for assigned issues or mentions.
  - Urgent emails can wait, so disable their immediate delivery and the low-priority delay.
- name: task_m18
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Remove, row: iPhone Face ID}
  - {action: click, target: Remove passkey}
  goals:
  - Delete Face ID from my passkeys
  - Remove the passkey called iPhone Face ID.
  - I sold my iPhone, so delete its passkey.
  - Unregister the Face ID passkey from my account.
  near_goals:
  - Revoke the session on my iPhone.
  - Remove the passkey called MacBook Pro Touch ID.
  - I sold my iPhone, so delete its session.
  - Register the Face ID passkey on my account.
- name: task_m19
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Active issues}
  - {action: click, target: Inbox}
  - {action: click, target: Monday}
  - {action: click, target: Wednesday}
  goals:
  - Weeks start Wednesday, and open the Inbox at login
  - Change the first day of the week to Wednesday and the default home view to Inbox.
  - I want to land on Inbox at login, with weeks that begin on Wednesday.
  - Use Inbox as my start page and start calendars on Wednesday.
  near_goals:
  - Set the home view to Inbox and make Thursday the first day of the week.
  - Change the first day of the week to Thursday and the default home view to Inbox.
  - I want to land on My Issues at login, with weeks that begin on Wednesday.
  - Use Inbox as my start page, start calendars on Wednesday and go dark.
- name: task_m20
  steps:
  - {action: click, target: Security & Access}
  - {action: hover, target: Chrome on Linux}
  - {action: click, target: Revoke access, row: Chrome on Linux}
  - {action: click, target: Revoke access}
  goals:
  - Log out the device in Austin
  near_goals:
  - Revoke the session coming from the Android phone.
- name: task_h1
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: System}
  - {action: click, target: Light - Contrast}
  - {action: click, target: Default}
  - {action: click, target: Small}
  - {action: click, target: black pref pointer cursor toggle switch knob}
  - {action: click, target: blue pref convert emojis toggle switch active knob}
  goals:
  - Light contrast theme, small text, hand cursor on, and no emoji conversion
  - Set the theme to Light - Contrast and the font size to Small, turn on Use pointer cursor, and disable converting emoticons into emojis.
  - I want the pointer cursor on, emoji conversion off, small text and the light high-contrast look.
  - Stop turning smileys into emojis, show a pointer on hover, and use a small font with the light contrast theme.
  near_goals:
  - Switch to the high-contrast light theme, set the font to large, enable pointer cursor, and turn off emoticon conversion.
  - Set the theme to Dark - Contrast and the font size to Small, turn on Use pointer cursor, and disable converting emoticons into emojis.
  - I want the pointer cursor off, emoji conversion on, small text and the light high-contrast look.
  - Stop turning smileys into emojis, show a pointer on hover, and use a large font with the light contrast theme.
- name: task_h2
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Revoke all}
  - {action: click, target: Revoke all sessions}
  goals:
  - Sign me out everywhere else
  - Revoke all of my other sessions.
  - Sign me out everywhere except on this device.
  - My password may have leaked, so end every other login.
  near_goals:
  - Revoke all my API keys.
  - Revoke all of my API keys.
  - Sign me out everywhere except on this device and my iPhone.
  - My password may have leaked, so end only the Firefox login.
- name: task_h3
  steps:
  - {action: hover, target: GitHub}
  - {action: click, target: Disconnect}
  - {action: click, target: Disconnect}
  - {action: hover, target: GitLab}
  - {action: click, target: Disconnect}
  - {action: click, target: Disconnect}
  goals:
  - Unlink both GitLab and GitHub
  - Disconnect both GitHub and GitLab.
  - Unlink my GitLab and GitHub accounts from Linear.
  - I don't write code any more, so remove the GitHub and GitLab connections.
  near_goals:
  - Disconnect GitHub and Figma.
  - Disconnect both GitHub and Google.
  - Link my GitLab and GitHub accounts to Linear.
  - I don't write code any more, so remove the GitHub, Slack and GitLab connections.
- name: task_h4
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Desktop}
  - {action: click, target: notif desktop enabled}
  - {action: click, target: Mobile}
  - {action: click, target: notif mobile enabled}
  - {action: click, target: Email}
  - {action: click, target: notif email enabled}
  goals:
  - Make sure no channel at all sends me notifications
  - Disable desktop, mobile and email notifications.
  - 'I need quiet: no more alerts by email, on my phone or on my desktop.'
  - Switch off the Email, Desktop and Mobile channels.
  near_goals:
  - Disable desktop and mobile notifications but keep email on.
  - Enable desktop, mobile and email notifications.
  - 'I need quiet: no more alerts by email or on my phone, but keep those on my desktop.'
  - Switch off the Email, Desktop and Mobile channels, and switch on Slack.
- name: task_h5
  kind: every
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Revoke access, row: Raycast}
  - {action: click, target: Revoke access}
  - {action: click, target: Revoke access, row: Notion}
  - {action: click, target: Revoke access}
  - {action: click, target: Revoke access, row: Zapier}
  - {action: click, target: Revoke access}
  - {action: click, target: Revoke access, row: Linear Exporter}
  - {action: click, target: Revoke access}
  - {action: click, target: Revoke access, row: Screenful}
  - {action: click, target: Revoke access}
  - {action: click, target: Revoke access}
  - {action: click, target: Revoke access}
  goals:
  - Remove access for every OAuth app
  near_goals:
  - Revoke all authorized applications except Raycast.
- name: task_h6
  steps:
  - {action: hover, target: Full name}
  - {action: click, target: Edit Full name}
  - {action: type, target: Edit full name, value: Sam Chen}
  - {action: click, target: Save}
  - {action: hover, target: Username}
  - {action: click, target: Edit Username}
  - {action: type, target: Edit username, value: schen}
  - {action: click, target: Save}
  - {action: hover, target: Email}
  - {action: click, target: Edit Email}
  - {action: type, target: Enter new email address, value: sam.chen@acmecorp.io}
  - {action: click, target: Update email}
  goals:
  - Make my profile read Sam Chen, handle schen, sam.chen@acmecorp.io
  - Set my full name to Sam Chen, my username to schen and my email to sam.chen@acmecorp.io.
  - My profile should have the address sam.chen@acmecorp.io, the handle "schen" and the name "Sam Chen".
  - Rename me 'Sam Chen', with 'schen' as username and 'sam.chen@acmecorp.io' as email.
  near_goals:
  - Change the name to 'Sam Chen' and the username to 'schen', leaving the email as is.
  - Set my full name to schen, my username to Sam Chen and my email to sam.chen@acmecorp.io.
  - My profile should have the address sam.chen@acmecorp.com, the handle "schen" and the name "Sam Chen".
  - Rename me 'Sam Chen', with 'schen' as username and 'sam.chen@acmecorp.io' as email, and change my avatar color.
- name: task_h7
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: blue pref git move started toggle switch active}
  - {action: click, target: blue pref git auto assign toggle switch active}
  - {action: click, target: Title only}
  - {action: click, target: Title and repository}
  goals:
  - Copying a branch should neither start nor assign the issue, and attachments should show title and repo
  - Turn off both "On git branch copy" settings and set the git attachment format to Title and repository.
  - Copying a branch should neither start the issue nor assign it to me, and git attachments should show title and repo.
  - Add the repository to git attachments, then disable auto-assign and move to started on branch copy.
  near_goals:
  - Disable both branch copy automations and have git attachments show the title only.
  - Turn on both "On git branch copy" settings and set the git attachment format to Title and repository.
  - Copying a branch should neither start the issue nor assign it to me, and git attachments should show the title only.
  - Add the repository to git attachments, then disable auto-assign on create and move to started on branch copy.
- name: task_h8
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: blue notif changelogs toggle switch active knob}
  - {action: click, target: blue notif dpa toggle switch active knob}
  - {action: click, target: Email}
  - {action: click, target: notif email enabled}
  goals:
  - Switch off email notifications and make sure I get none of Linear's communications
  - Turn off Changelogs, DPA updates and email notifications.
  - Mute the email channel and opt me out of changelogs and data processing agreement news.
  - 'My inbox is full: stop email alerts, DPA notices and the changelog.'
  near_goals:
  - Unsubscribe from all communications and disable the mobile channel.
  - Turn off Changelogs, DPA updates and mobile notifications.
  - Mute the email channel and opt me in to changelogs and data processing agreement news.
  - 'My inbox is full: stop email alerts, DPA notices and the changelog, and enable Slack alerts.'
- name: task_h9
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Create key}
  - {action: type, target: 'e.g., CI/CD Pipeline', value: GitHub Actions}
  - {action: click, target: Create key}
  - {action: click, target: Revoke, row: CI/CD Pipeline}
  - {action: click, target: Revoke key}
  goals:
  - Replace my CI/CD token with a new one named GitHub Actions
  - Revoke the CI/CD Pipeline API key and create one labeled GitHub Actions.
  - 'We''re migrating builds: generate a "GitHub Actions" API key and delete the pipeline one.'
  - Add an API key named 'GitHub Actions', then get rid of the CI/CD key.
  near_goals:
  - Create an API key called 'GitHub Actions' and revoke the Monitoring Dashboard key.
  - Revoke the GitHub Actions API key and create one labeled CI/CD Pipeline.
  - 'We''re migrating builds: generate a "GitHub Actions" API key and delete the data export one.'
  - Add a passkey named 'GitHub Actions', then get rid of the CI/CD key.
- name: task_h10
  kind: every
  steps:
  - {action: click, target: Leave workspace, row: Side Project}
  - {action: click, target: Leave workspace}
  - {action: click, target: Leave workspace, row: Open Source}
  - {action: click, target: Leave workspace}
  goals:
  - Quit every workspace where I'm only a member
  near_goals:
  - Leave the workspace where I'm an admin.
- name: task_h11
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: System}
  - {action: click, target: Dark}
  - {action: click, target: Default}
  - {action: click, target: Small}
  - {action: click, target: Active issues}
  - {action: click, target: Inbox}
  - {action: click, target: blue pref display full names toggle switch active}
  - {action: click, target: blue pref convert emojis toggle switch active knob}
  - {action: click, target: blue pref open desktop toggle switch active knob}
  goals:
  - Go dark with small text, land on Inbox, show usernames, no emoji conversion, and don't open links in the desktop app
  - Set the theme to Dark, font size to Small and home view to Inbox, and turn off Display full names, emoticon conversion and Open in desktop app.
  - Start me on Inbox with small text and a dark look; stop showing full names, converting smileys and opening links in the desktop app.
  - Disable full names, emoji conversion and opening in the desktop app, and use dark mode, a small font and Inbox as home.
  near_goals:
  - Dark theme, small font, home view Inbox, and turn off full names, emoticon conversion and spell check.
  - Set the theme to Dark, font size to Small and home view to Inbox, and turn off Display full names, emoticon conversion and Spell check.
  - Start me on Inbox with large text and a dark look; stop showing full names, converting smileys and opening links in the desktop app.
  - Enable full names, emoji conversion and opening in the desktop app, and use dark mode, a small font and Inbox as home.
- name: task_h12
  kind: every
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Remove, row: MacBook}
  - {action: click, target: Remove passkey}
  - {action: click, target: Remove, row: YubiKey}
  - {action: click, target: Remove passkey}
  - {action: click, target: Remove}
  - {action: click, target: Remove passkey}
  goals:
  - Wipe my passkeys
  near_goals:
  - Remove all passkeys except the YubiKey.
- name: task_h13
  kind: every
  steps:
  - {action: click, target: Security & Access}
  - {action: hover, target: Safari on iPhone}
  - {action: click, target: Revoke access, row: Safari on iPhone}
  - {action: click, target: Revoke access}
  - {action: hover, target: Chrome on Android}
  - {action: click, target: Revoke access, row: Chrome on Android}
  - {action: click, target: Revoke access}
  goals:
  - Sign out all my phones
  near_goals:
  - Revoke the sessions from all Windows devices.
- name: task_h14
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: black pref auto assign create toggle switch knob}
  - {action: click, target: black pref auto assign started toggle switch knob}
  - {action: click, target: Active issues}
  - {action: click, target: Current cycle}
  goals:
  - Assign me whatever I create or start, and open on the current cycle
  - Enable Auto-assign on create and Auto-assign on started, and set the default home view to Current cycle.
  - Open on Current cycle when I log in, and assign me the issues I create or start.
  - Make Current cycle my start page and self-assign issues on creation and on starting.
  near_goals:
  - Turn on both auto-assign settings and switch the home view to Inbox.
  - Disable Auto-assign on create and Auto-assign on started, and set the default home view to Current cycle.
  - Open on My Issues when I log in, and assign me the issues I create or start.
  - Make Current cycle my start page and self-assign issues on creation but not on starting.
- name: task_h15
  steps:
  - {action: hover, target: Slack}
  - {action: click, target: Disconnect}
  - {action: click, target: Disconnect}
  - {action: hover, target: Google}
  - {action: click, target: Disconnect}
  - {action: click, target: Disconnect}
  goals:
  - Unlink Google and Slack; Slack notifications should be off
  - Disconnect my Google and Slack accounts.
  - Unlink Slack and the Google account alex.morgan@gmail.com.
  - I'm tidying up, so remove the Slack and Google connections.
  near_goals:
  - Disconnect the Slack and Google accounts, then disable email notifications.
  - Disconnect my GitHub and Slack accounts.
  - Link Slack and the Google account alex.morgan@gmail.com.
  - I'm tidying up, so remove the Slack and Google connections and mute email notifications.
- name: task_h16
  kind: every
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Revoke, row: Slack Bot}
  - {action: click, target: Revoke key}
  - {action: click, target: Revoke, row: Mobile App Testing}
  - {action: click, target: Revoke key}
  goals:
  - Delete each token that is set to expire
  near_goals:
  - Revoke all API keys that never expire.
- name: task_h17
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Desktop}
  - {action: click, target: black toggle switch knob}
  goals:
  - I want every kind of alert on desktop
  - Under Desktop notifications, enable Cycle updates.
  - I keep missing cycle changes, so alert me about them on the desktop.
  - Add cycle updates to what I'm notified of on desktop.
  near_goals:
  - Enable all notification types for email.
  - Under Desktop notifications, disable Cycle updates.
  - I keep missing cycle changes, so alert me about them on Slack.
  - Add status changes to what I'm notified of on desktop.
- name: task_h18
  kind: every
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Revoke access, row: Raycast}
  - {action: click, target: Revoke access}
  - {action: click, target: Revoke access, row: Zapier}
  - {action: click, target: Revoke access}
  - {action: click, target: Revoke access, row: Marker.io}
  - {action: click, target: Revoke access}
  goals:
  - Cut off any third-party app that can write to my data
  near_goals:
  - Revoke all read-only OAuth apps.
- name: task_h19
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: blue pref open desktop toggle switch active knob}
  - {action: click, target: blue pref notif badge toggle switch active knob}
  - {action: click, target: blue pref spell check toggle switch active knob}
  goals:
  - Disable everything in the Desktop application preferences
  - Disable Open in desktop app, Notification badge and Spell check.
  - Stop checking my spelling, hide the icon badge, and don't open links in the desktop app.
  - I uninstalled the desktop app, so switch off its badge, spell checker and link opening.
  near_goals:
  - Turn off open in desktop app and the badge, but keep spell check.
  - Enable Open in desktop app, Notification badge and Spell check.
  - Stop converting my emoticons, hide the icon badge, and don't open links in the desktop app.
  - I uninstalled the desktop app, so switch off its badge, spell checker, notification channel and link opening.
- name: task_h20
  steps:
  - {action: click, target: Security & Access}
  - {action: hover, target: Firefox on Windows}
  - {action: click, target: Revoke access, row: Firefox on Windows}
  - {action: click, target: Revoke access}
  - {action: hover, target: Edge on Windows}
  - {action: click, target: Revoke access, row: Edge on Windows}
  - {action: click, target: Revoke access}
  - {action: click, target: Add passkey}
  - {action: type, target: 'e.g., MacBook Pro Touch ID', value: Security Key Backup}
  - {action: click, target: Register passkey}
  goals:
  - Sign out both Windows machines and add the passkey Security Key Backup
  - Revoke the Firefox on Windows and Edge on Windows sessions and add a passkey named Security Key Backup.
  - Set up a "Security Key Backup" passkey and sign out my two Windows devices.
  - End the Seattle and New York logins, then enroll the passkey 'Security Key Backup'.
  near_goals:
  - Revoke the sessions from New York and Austin, then register a passkey called 'Security Key Backup'.
  - Revoke the Firefox on Windows and Chrome on Linux sessions and add a passkey named Security Key Backup.
  - Set up a "Security Key Backup" API key and sign out my two Windows devices.
  - End the Seattle and New York logins, then enroll the passkey 'Security Key Primary'.
- name: task_h21
  steps:
  - {action: hover, target: Email}
  - {action: click, target: Edit Email}
  - {action: type, target: Enter new email address, value: alex.morgan@gmail.com}
  - {action: click, target: Update email}
  - {action: hover, target: Google}
  - {action: click, target: Disconnect}
  - {action: click, target: Disconnect}
  goals:
  - Switch my address to alex.morgan@gmail.com and unlink Google
  - Update my email to alex.morgan@gmail.com and disconnect Google.
  - Unlink my Google account and use "alex.morgan@gmail.com" as my address.
  - Move my account email to alex.morgan@gmail.com, then remove the Google connection.
  near_goals:
  - Change my email to alex.morgan@gmail.com and disconnect Figma.
  - Update my email to alex.morgan@gmail.com and disconnect GitHub.
  - Unlink my Google account and use "alex.morgan@hotmail.com" as my address.
  - Move my account email to alex.morgan@gmail.com, but keep the Google connection.
- name: task_h22
  steps:
  - {action: click, target: Security & Access}
  - {action: hover, target: Firefox on Windows}
  - {action: click, target: Revoke access, row: Firefox on Windows}
  - {action: click, target: Revoke access}
  - {action: hover, target: Chrome on Linux}
  - {action: click, target: Revoke access, row: Chrome on Linux}
  - {action: click, target: Revoke access}
  - {action: hover, target: Edge on Windows}
  - {action: click, target: Revoke access, row: Edge on Windows}
  - {action: click, target: Revoke access}
  - {action: click, target: Create key}
  - {action: type, target: 'e.g., CI/CD Pipeline', value: West Coast Only}
  - {action: click, target: Create key}
  goals:
  - Log out every device that isn't in CA and generate a token West Coast Only
  - Revoke the Firefox on Windows, Chrome on Linux and Edge on Windows sessions, and create an API key labeled West Coast Only.
  - Sign out the New York, Austin and Seattle devices and generate the API key "West Coast Only".
  - Make a 'West Coast Only' API key and end my Windows and Linux logins.
  near_goals:
  - Revoke all sessions in California, then create an API key called 'West Coast Only'.
  - Revoke the Firefox on Windows, Safari on iPad and Edge on Windows sessions, and create an API key labeled West Coast Only.
  - Sign out the New York, Austin and Seattle devices and generate the API key "East Coast Only".
  - Make a 'West Coast Only' passkey and end my Windows and Linux logins.
- name: task_h23
  kind: compares
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Revoke, row: Mobile App Testing}
  - {action: click, target: Revoke key}
  - {action: click, target: Revoke access, row: Zapier}
  - {action: click, target: Revoke access}
  goals:
  - Drop my stalest API key and my oldest authorized app
  near_goals:
  - Revoke the most recently used API key and the earliest authorized app.
- name: task_h25
  steps:
  - {action: hover, target: Slack}
  - {action: click, target: Disconnect}
  - {action: click, target: Disconnect}
  - {action: hover, target: Figma}
  - {action: click, target: Disconnect}
  - {action: click, target: Disconnect}
  - {action: hover, target: Google}
  - {action: click, target: Disconnect}
  - {action: click, target: Disconnect}
  - {action: click, target: Notifications}
  - {action: click, target: blue notif changelogs toggle switch active knob}
  - {action: click, target: blue notif dpa toggle switch active knob}
  goals:
  - Keep only GitHub and GitLab linked, and opt me out of all Linear's communications
  near_goals:
  - Disconnect the source code providers and unsubscribe from all communications.
- name: task_h26
  kind: compares
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Revoke access, row: Zapier}
  - {action: click, target: Revoke access}
  - {action: click, target: Remove, row: iPhone Face ID}
  - {action: click, target: Remove passkey}
  goals:
  - Remove my newest passkey and the app with the broadest access
  near_goals:
  - Revoke the app with the most permissions and remove my oldest passkey.
- name: task_h28
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Email}
  - {action: click, target: blue toggle switch active knob, row: Issue assigned to you}
  - {action: click, target: blue toggle switch active knob, row: Status changes}
  - {action: click, target: black toggle switch knob, row: Comments on subscribed issues}
  - {action: click, target: blue toggle switch active knob, row: Mentions}
  - {action: click, target: black toggle switch knob, row: Project updates}
  - {action: click, target: black toggle switch knob, row: Cycle updates}
  goals:
  - Flip each of the six notification types for email
  - For email, turn off Issue assigned to you, Status changes and Mentions, and turn on Comments, Project updates and Cycle updates.
  - Email me about comments, projects and cycles, and no longer about assignments, status changes or mentions.
  - Stop emails for mentions, assignments and status changes, and start them for cycle updates, project updates and comments.
  near_goals:
  - Turn off all email notification types.
  - For email, turn on Issue assigned to you, Status changes and Mentions, and turn off Comments, Project updates and Cycle updates.
  - Slack me about comments, projects and cycles, and no longer about assignments, status changes or mentions.
  - Stop emails for mentions, assignments and status changes, and start them for cycle updates and project updates, but not comments.
- name: task_h29
  steps:
  - {action: hover, target: Username}
  - {action: click, target: Edit Username}
  - {action: type, target: Edit username, value: alex.morgan}
  - {action: click, target: Save}
  - {action: click, target: Preferences}
  - {action: click, target: blue pref display full names toggle switch active}
  goals:
  - Make my handle alex.morgan and show usernames rather than full names
  - Change my username to alex.morgan and turn off Display full names.
  - Show usernames instead of full names, and make mine "alex.morgan".
  - Use 'alex.morgan' as my handle and hide full names.
  near_goals:
  - Set my full name to alex.morgan and disable full name display.
  - Change my username to alex.morgan and turn on Display full names.
  - Show usernames instead of full names, and make mine "alex_morgan".
  - Use 'alex.morgan' as my handle and hide the notification badge.
- name: task_h31
  kind: compares
  steps:
  - {action: click, target: Security & Access}
  - {action: hover, target: Edge on Windows}
  - {action: click, target: Revoke access, row: Edge on Windows}
  - {action: click, target: Revoke access}
  - {action: hover, target: Firefox on Windows}
  - {action: click, target: Revoke access, row: Firefox on Windows}
  - {action: click, target: Revoke access}
  goals:
  - Of my other sessions, end the oldest sign-in and the newest
  near_goals:
  - Revoke only the session signed in the longest ago.
- name: task_h32
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Revoke access, row: Notion}
  - {action: click, target: Revoke access}
  - {action: click, target: Revoke access, row: Zapier}
  - {action: click, target: Revoke access}
  - {action: click, target: Revoke access, row: Linear Exporter}
  - {action: click, target: Revoke access}
  - {action: click, target: Revoke access, row: Screenful}
  - {action: click, target: Revoke access}
  - {action: click, target: Revoke access, row: Marker.io}
  - {action: click, target: Revoke access}
  - {action: click, target: Profile}
  - {action: click, target: Leave workspace, row: Side Project}
  - {action: click, target: Leave workspace}
  goals:
  - Cut off each app with read:teams and quit my smallest workspace
  near_goals:
  - Revoke all apps that can read teams, then leave the workspace with the most members.
- name: task_h33
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Create key}
  - {action: type, target: 'e.g., CI/CD Pipeline', value: Admin}
  - {action: click, target: Create key}
  - {action: click, target: Preferences}
  - {action: click, target: black pref auto assign create toggle switch knob}
  - {action: click, target: black pref auto assign started toggle switch knob}
  goals:
  - Generate a token named Admin and auto-assign me issues I create or start
  - Create an API key labeled Admin and turn on Auto-assign on create and Auto-assign on started.
  - Assign me the issues I create or start, and generate an "Admin" API key.
  - Add the API key 'Admin', then activate self-assignment for new and started issues.
  near_goals:
  - Create an API key labeled Member, then enable both auto-assign settings.
  - Create an API key labeled Member and turn on Auto-assign on create and Auto-assign on started.
  - Assign me the issues I create or start, and revoke the "Admin" API key.
  - Add the API key 'Admin', then deactivate self-assignment for new and started issues.
- name: task_h34
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Slack}
  - {action: click, target: notif slack enabled}
  - {action: click, target: black toggle switch knob, row: Issue assigned to you}
  - {action: click, target: black toggle switch knob, row: Status changes}
  - {action: click, target: black toggle switch knob, row: Comments on subscribed issues}
  - {action: click, target: black toggle switch knob, row: Mentions}
  - {action: click, target: black toggle switch knob, row: Project updates}
  - {action: click, target: black toggle switch knob}
  - {action: click, target: Email}
  - {action: click, target: notif email enabled}
  goals:
  - Send every kind of notification to Slack and switch email off
  - Enable Slack notifications with every notification type on, and disable email notifications.
  - Switch off the email channel and activate Slack for assignments, status changes, comments, mentions, projects and cycles.
  - I want all six kinds of alerts through Slack, and no more by email.
  near_goals:
  - Enable Slack with all six notification types, then disable the desktop channel.
  - Enable email notifications with every notification type on, and disable Slack notifications.
  - Switch off the email channel and activate Slack for assignments, status changes, comments, projects and cycles, but not mentions.
  - I want all six kinds of alerts through Slack, and no more on mobile.
- name: task_h35
  steps:
  - {action: hover, target: Google}
  - {action: click, target: Disconnect}
  - {action: click, target: Disconnect}
  - {action: click, target: Preferences}
  - {action: click, target: Active issues}
  - {action: click, target: Favorited Views}
  goals:
  - Unlink my gmail account and open on Favorited Views at login
  - Disconnect Google and set the default home view to Favorited Views.
  - Open on Favorited Views at login, and unlink the alex.morgan@gmail.com account.
  - Remove my Google connection, then make Favorited Views my start page.
  near_goals:
  - Disconnect Google and set the home view to Favorited Projects.
  - Disconnect Figma and set the default home view to Favorited Views.
  - Open on Inbox at login, and unlink the alex.morgan@gmail.com account.
  - Renew my Google connection, then make Favorited Views my start page.
- name: task_h36
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Revoke, row: Slack Bot}
  - {action: click, target: Revoke key}
  - {action: click, target: Revoke, row: Data Export}
  - {action: click, target: Revoke key}
  - {action: click, target: Revoke, row: Mobile App Testing}
  - {action: click, target: Revoke key}
  - {action: click, target: Revoke, row: Monitoring}
  - {action: click, target: Revoke key}
  - {action: click, target: Revoke access, row: Notion}
  - {action: click, target: Revoke access}
  - {action: click, target: Revoke access, row: Linear Exporter}
  - {action: click, target: Revoke access}
  - {action: click, target: Revoke access, row: Screenful}
  - {action: click, target: Revoke access}
  goals:
  - Keep just my last-used API key, and remove the read-only apps
  - Revoke the Slack Bot Integration, Data Export Script, Mobile App Testing and Monitoring Dashboard keys, and the Notion Integration, Linear Exporter and Screenful apps.
  - Deauthorize Notion, Screenful and Linear Exporter, and delete the Slack bot, data export, mobile testing and monitoring API keys.
  - For the audit, remove the monitoring, mobile, export and Slack bot keys, and cut off Screenful, Notion and Linear Exporter.
  near_goals:
  - Revoke all API keys but the most recently used, then all apps with write permissions.
  - Revoke the Slack Bot Integration, Data Export Script, CI/CD Pipeline and Monitoring Dashboard keys, and the Notion Integration, Linear Exporter and Screenful apps.
  - Deauthorize Notion, Zapier, Screenful and Linear Exporter, and delete the Slack bot, data export, mobile testing and monitoring API keys.
  - For the audit, rename the monitoring, mobile, export and Slack bot keys, and cut off Screenful, Notion and Linear Exporter.
- name: task_h38
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Remove, row: YubiKey}
  - {action: click, target: Remove passkey}
  - {action: click, target: Profile}
  - {action: hover, target: GitLab}
  - {action: click, target: Disconnect}
  - {action: click, target: Disconnect}
  - {action: click, target: Security & Access}
  - {action: hover, target: Edge on Windows}
  - {action: click, target: Revoke access, row: Edge on Windows}
  - {action: click, target: Revoke access}
  goals:
  - Remove the YubiKey, unlink GitLab and sign out of Edge
  - Remove the YubiKey 5C NFC passkey, disconnect GitLab and revoke the Edge on Windows session.
  - Sign out the Seattle device, unlink GitLab and delete my YubiKey passkey.
  - Get rid of the GitLab connection, the Edge login and the YubiKey.
  near_goals:
  - Remove the YubiKey, unlink GitHub and sign out of Edge
  - Remove the YubiKey 5C NFC passkey, disconnect GitHub and revoke the Edge on Windows session.
  - Sign out the Seattle device, unlink GitLab and register my YubiKey passkey.
  - Get rid of the GitLab connection, the Edge login, the Zapier app and the YubiKey.
- name: task_h40
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Revoke access, row: Screenful}
  - {action: click, target: Revoke access}
  - {action: click, target: Revoke access, row: Marker.io}
  - {action: click, target: Revoke access}
  - {action: click, target: Add passkey}
  - {action: type, target: 'e.g., MacBook Pro Touch ID', value: Acme Corp}
  - {action: click, target: Register passkey}
  goals:
  - Cut off my two newest apps and add a passkey called Acme Corp
  - Revoke access for Screenful and Marker.io, and register a passkey named Acme Corp.
  - Add an "Acme Corp" passkey and deauthorize the analytics app and the visual bug reporting tool.
  - Cut off Marker.io and Screenful, then set up the passkey 'Acme Corp'.
  near_goals:
  - Revoke the two earliest authorized apps, then register a passkey named Acme Corp.
  - Revoke access for Screenful and Raycast, and register a passkey named Acme Corp.
  - Add an "Acme Corp" API key and deauthorize the analytics app and the visual bug reporting tool.
  - Cut off Marker.io and Screenful, then set up the passkey 'Acme Labs'.
- name: task_h41
  steps:
  - {action: hover, target: Username}
  - {action: click, target: Edit Username}
  - {action: type, target: Edit username, value: osc}
  - {action: click, target: Save}
  - {action: click, target: Leave workspace, row: Open Source}
  - {action: click, target: Leave workspace}
  goals:
  - Change my handle to osc and quit Open Source Collective
  - Change my username to osc and leave the Open Source Collective workspace.
  - Quit the workspace with 124 members and make my handle "osc".
  - Use 'osc' as my username, then exit Open Source Collective.
  near_goals:
  - Set my username to osc, then leave Side Project Labs.
  - Change my username to osc and leave the Side Project Labs workspace.
  - Quit the workspace with 124 members and make my full name "osc".
  - Use 'osc' as my username, then join Open Source Collective.
- name: task_h42
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Create key}
  - {action: type, target: 'e.g., CI/CD Pipeline', value: Zapier}
  - {action: click, target: Create key}
  - {action: click, target: Revoke access, row: Zapier}
  - {action: click, target: Revoke access}
  goals:
  - Swap Zapier's app access for an API key labeled Zapier
  - Create an API key labeled Zapier and revoke access for the Zapier application.
  - Deauthorize the Zapier app and generate a "Zapier" API key to replace it.
  - Add the API key 'Zapier', then cut off the automation platform app.
  near_goals:
  - Register a passkey named Zapier, then revoke the Zapier application.
  - Create a passkey labeled Zapier and revoke access for the Zapier application.
  - Authorize the Zapier app and generate a "Zapier" API key to go with it.
  - Add the API key 'Zapier', then cut off the productivity launcher app.
- name: task_h45
  steps:
  - {action: click, target: Security & Access}
  - {action: hover, target: Chrome on Linux}
  - {action: click, target: Revoke access, row: Chrome on Linux}
  - {action: click, target: Revoke access}
  - {action: hover, target: Firefox on Windows}
  - {action: click, target: Revoke access, row: Firefox on Windows}
  - {action: click, target: Revoke access}
  - {action: click, target: Add passkey}
  - {action: type, target: 'e.g., MacBook Pro Touch ID', value: San Francisco}
  - {action: click, target: Register passkey}
  goals:
  - Sign out the Austin and New York devices, and add a passkey "San Francisco"
  - Revoke the Chrome on Linux and Firefox on Windows sessions and register a passkey named San Francisco.
  - Add a "San Francisco" passkey and sign out the Austin and New York devices.
  - End my Linux and Firefox logins, then set up the passkey 'San Francisco'.
  near_goals:
  - Revoke the sessions from Texas and Washington, then create a passkey named San Francisco.
  - Revoke the Chrome on Linux and Edge on Windows sessions and register a passkey named San Francisco.
  - Add a "San Diego" passkey and sign out the Austin and New York devices.
  - End my Linux and Firefox logins, then set up the API key 'San Francisco'.
- name: task_h46
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Add passkey}
  - {action: type, target: 'e.g., MacBook Pro Touch ID', value: Google}
  - {action: click, target: Register passkey}
  - {action: click, target: Remove, row: YubiKey}
  - {action: click, target: Remove passkey}
  goals:
  - Add a passkey called Google and delete the one unused for longest
  - Add a passkey named Google and remove the YubiKey 5C NFC passkey.
  - Delete my YubiKey passkey and enroll a new one called "Google".
  - Set up the passkey 'Google', then drop the one created Sep 1, 2025.
  near_goals:
  - Register a passkey named Google, then remove the most recently used passkey.
  - Add a passkey named YubiKey 5C NFC and remove the Google passkey.
  - Delete my Face ID passkey and enroll a new one called "Google".
  - Set up the passkey 'GitHub', then drop the one created Sep 1, 2025.
- name: task_h48
  steps:
  - {action: hover, target: Figma}
  - {action: click, target: Disconnect}
  - {action: click, target: Disconnect}
  - {action: click, target: Security & Access}
  - {action: click, target: Revoke access, row: Linear Exporter}
  - {action: click, target: Revoke access}
  - {action: click, target: Create key}
  - {action: type, target: 'e.g., CI/CD Pipeline', value: Figma}
  - {action: click, target: Create key}
  goals:
  - Unlink Figma, revoke Linear Exporter and generate a token named Figma
  - Disconnect Figma, revoke access for Linear Exporter and create an API key labeled Figma.
  - Generate a "Figma" API key, unlink my Figma account and deauthorize the CSV export app.
  - Remove the Linear Exporter app and the Figma connection, then add the API key 'Figma'.
  near_goals:
  - Unlink Figma, revoke Screenful and generate a token named Figma
  - Disconnect Figma, revoke access for Notion Integration and create an API key labeled Figma.
  - Generate a "Figma" passkey, unlink my Figma account and deauthorize the CSV export app.
  - Remove the Linear Exporter app and the Figma connection, then add the API key 'Exporter'.
- name: task_h50
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Revoke, row: CI/CD}
  - {action: click, target: Revoke key}
  - {action: click, target: Revoke, row: Slack Bot}
  - {action: click, target: Revoke key}
  - {action: click, target: Revoke, row: Data Export}
  - {action: click, target: Revoke key}
  - {action: click, target: Revoke, row: Monitoring}
  - {action: click, target: Revoke key}
  - {action: click, target: Create key}
  - {action: type, target: 'e.g., CI/CD Pipeline', value: Primary}
  - {action: click, target: Create key}
  - {action: click, target: Create key}
  - {action: type, target: 'e.g., CI/CD Pipeline', value: Backup}
  - {action: click, target: Create key}
  goals:
  - Replace all my 2025 API keys with two new ones, Primary and Backup
  - Revoke the CI/CD Pipeline, Slack Bot Integration, Data Export Script and Monitoring Dashboard keys, and create keys labeled Primary and Backup.
  - Generate the API keys "Primary" and "Backup", and delete the pipeline, Slack bot, export and monitoring ones.
  - 'It''s rotation time: replace the monitoring, data export, Slack bot and CI/CD keys with new API keys ''Backup'' and ''Primary''.'
  near_goals:
  - Revoke the API keys created in 2026, then create keys 'Primary' and 'Backup'.
  - Revoke the CI/CD Pipeline, Slack Bot Integration, Mobile App Testing and Monitoring Dashboard keys, and create keys labeled Primary and Backup.
  - Generate the API keys "Primary" and "Secondary", and delete the pipeline, Slack bot, export and monitoring ones.
  - 'It''s rotation time: replace the monitoring, data export, Slack bot and CI/CD keys with new passkeys ''Backup'' and ''Primary''.'
- name: task_h51
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Email}
  - {action: click, target: black toggle switch knob, row: Comments on subscribed issues}
  - {action: click, target: black toggle switch knob, row: Project updates}
  goals:
  - Also email me about comments and project updates
  - Turn on Comments on subscribed issues and Project updates for Email.
  - Notify me by email of project updates and of comments on issues I follow.
  - I want to start receiving emails about comments and projects.
  near_goals:
  - Turn on email notifications for comments and cycle updates.
  - Turn on Comments on subscribed issues and Cycle updates for Email.
  - Notify me on mobile of project updates and of comments on issues I follow.
  - I want to stop receiving emails about comments and projects.
- name: task_h52
  kind: compares
  steps:
  - {action: click, target: Security & Access}
  - {action: hover, target: Firefox on Windows}
  - {action: click, target: Revoke access, row: Firefox on Windows}
  - {action: click, target: Revoke access}
  - {action: click, target: Revoke, row: Mobile App Testing}
  - {action: click, target: Revoke key}
  goals:
  - End my newest other session and delete my newest token
  near_goals:
  - Revoke the most recently signed-in other session and the oldest API key.
- name: task_h54
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Revoke, row: CI/CD}
  - {action: click, target: Revoke key}
  - {action: click, target: Revoke, row: Data Export}
  - {action: click, target: Revoke key}
  - {action: click, target: Revoke, row: Monitoring}
  - {action: click, target: Revoke key}
  - {action: click, target: Create key}
  - {action: type, target: 'e.g., CI/CD Pipeline', value: Replacement}
  - {action: click, target: Create key}
  - {action: click, target: Preferences}
  - {action: click, target: black pref auto assign create toggle switch knob}
  - {action: click, target: black pref auto assign started toggle switch knob}
  goals:
  - Delete the never-expiring tokens, add one named Replacement, and auto-assign me on create and on start
  - Revoke the CI/CD Pipeline, Data Export Script and Monitoring Dashboard keys, create a key labeled Replacement, and turn on Auto-assign on create and on started.
  - Assign me issues I create or start, generate a "Replacement" API key, and delete the pipeline, export and monitoring keys.
  - Swap the monitoring, CI/CD and data export API keys for one called 'Replacement', and activate auto-assign for new and started issues.
  near_goals:
  - Revoke all API keys that expire, create a key 'Replacement', and enable both auto-assign settings.
  - Revoke the CI/CD Pipeline, Data Export Script and Monitoring Dashboard keys, create a key labeled Replacement, and turn off Auto-assign on create and on started.
  - Assign me issues I create or start, generate a "Replacement" API key, and delete the pipeline, Slack bot and monitoring keys.
  - Swap the monitoring, CI/CD and data export API keys for one called 'Temporary', and activate auto-assign for new and started issues.
- name: task_h55
  kind: every
  steps:
  - {action: click, target: Security & Access}
  - {action: hover, target: Firefox on Windows}
  - {action: click, target: Revoke access, row: Firefox on Windows}
  - {action: click, target: Revoke access}
  - {action: hover, target: Chrome on Linux}
  - {action: click, target: Revoke access, row: Chrome on Linux}
  - {action: click, target: Revoke access}
  - {action: hover, target: Chrome on Android}
  - {action: click, target: Revoke access, row: Chrome on Android}
  - {action: click, target: Revoke access}
  - {action: hover, target: Edge on Windows}
  - {action: click, target: Revoke access, row: Edge on Windows}
  - {action: click, target: Revoke access}
  goals:
  - Sign out everything outside San Francisco
  near_goals:
  - Revoke all sessions outside California.
- name: task_h56
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Slack}
  - {action: click, target: notif slack enabled}
  - {action: click, target: black toggle switch knob, row: Comments on subscribed issues}
  - {action: click, target: black toggle switch knob, row: Project updates}
  - {action: click, target: black toggle switch knob, row: Cycle updates}
  goals:
  - Turn on Slack notifications for comments, project updates and cycle updates
  - Enable Slack notifications and turn on Comments on subscribed issues, Project updates and Cycle updates for it.
  - Activate the Slack channel so that I hear about cycles, projects and comments there.
  - Start sending me Slack alerts for comments, project updates and cycle updates.
  near_goals:
  - Enable Slack with the same notification types as email.
  - Enable mobile notifications and turn on Comments on subscribed issues, Project updates and Cycle updates for it.
  - Activate the Slack channel so that I hear about cycles, projects and mentions there.
  - Stop sending me Slack alerts for comments, project updates and cycle updates.
- name: task_h57
  steps:
  - {action: hover, target: Full name}
  - {action: click, target: Edit Full name}
  - {action: type, target: Edit full name, value: Alex Morgan (Admin)}
  - {action: click, target: Save}
  - {action: click, target: Preferences}
  - {action: click, target: Active issues}
  - {action: click, target: All issues}
  - {action: click, target: blue pref display full names toggle switch active}
  goals:
  - Rename me Alex Morgan (Admin), open on All issues, and show usernames instead of full names
  - Set my full name to Alex Morgan (Admin), the default home view to All issues, and Display full names to off.
  - Show usernames instead of full names, open on All issues, and rename me "Alex Morgan (Admin)".
  - Make All issues my start page, change my name to 'Alex Morgan (Admin)' and hide full names.
  near_goals:
  - Rename me Alex Morgan (Admin), set the home view to My Issues and disable full names.
  - Set my full name to Alex Morgan (Admin), the default home view to All issues, and Display full names to on.
  - Show usernames instead of full names, open on My Issues, and rename me "Alex Morgan (Admin)".
  - Make All issues my start page, change my username to 'Alex Morgan (Admin)' and hide full names.
- name: task_h58
  kind: compares
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Remove, row: MacBook}
  - {action: click, target: Remove passkey}
  - {action: click, target: Revoke access, row: Zapier}
  - {action: click, target: Revoke access}
  - {action: click, target: Profile}
  - {action: hover, target: Figma}
  - {action: click, target: Disconnect}
  - {action: click, target: Disconnect}
  goals:
  - Get rid of my oldest passkey, oldest authorized app and newest linked account
  near_goals:
  - Remove the newest passkey, the earliest authorized app and the latest connected account.
- name: task_h59
  steps:
  - {action: click, target: Security & Access}
  - {action: hover, target: Safari on iPad}
  - {action: click, target: Revoke access, row: Safari on iPad}
  - {action: click, target: Revoke access}
  - {action: click, target: Profile}
  - {action: hover, target: GitHub}
  - {action: click, target: Disconnect}
  - {action: click, target: Disconnect}
  - {action: click, target: Notifications}
  - {action: click, target: blue notif changelogs toggle switch active knob}
  - {action: click, target: blue notif dpa toggle switch active knob}
  goals:
  - Sign out my iPad, unlink GitHub, and opt out of all communications
  - Revoke the Safari on iPad session, disconnect GitHub, and turn off Changelogs and DPA updates.
  - Unsubscribe me from DPA notices and changelogs, unlink GitHub and sign out my tablet.
  - Remove the GitHub connection, end the iPad login, and stop the changelog and DPA messages.
  near_goals:
  - Sign out my iPhone, unlink GitHub, and opt out of all communications
  - Revoke the Safari on iPhone session, disconnect GitHub, and turn off Changelogs and DPA updates.
  - Subscribe me to DPA notices and changelogs, unlink GitHub and sign out my tablet.
  - Remove the GitHub connection, end the iPad login, and stop the changelog, desktop and DPA messages.
- name: task_h60
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Desktop}
  - {action: click, target: notif desktop enabled}
  - {action: click, target: Mobile}
  - {action: click, target: notif mobile enabled}
  - {action: click, target: Email}
  - {action: click, target: notif email enabled}
  - {action: click, target: Slack}
  - {action: click, target: notif slack enabled}
  goals:
  - 'Notify me only by Slack: enable it and switch the other three channels off'
  - Disable desktop, mobile and email notifications and enable Slack notifications.
  - Make Slack my only active notification channel.
  - Switch Slack alerts on, and silence those by email, phone and desktop.
  near_goals:
  - Disable all four notification channels.
  - Enable desktop, mobile and email notifications and disable Slack notifications.
  - Make email my only active notification channel.
  - Switch Slack alerts on, and silence those by email, phone and desktop, plus the changelog.
- name: task_h61
  steps:
  - {action: hover, target: Username}
  - {action: click, target: Edit Username}
  - {action: type, target: Edit username, value: osc}
  - {action: click, target: Save}
  - {action: click, target: Preferences}
  - {action: click, target: Monday}
  - {action: click, target: Sunday}
  goals:
  - Handle osc, and weeks starting on Sunday
  - Change my username to osc and the first day of the week to Sunday.
  - Start my weeks on Sunday and make my handle "osc".
  - I'd like 'osc' as a username and calendars that begin on Sunday.
  near_goals:
  - Set my username to acme and start the week on Sunday.
  - Change my username to osc and the first day of the week to Saturday.
  - Start my weeks on Sunday and make my full name "osc".
  - I'd like 'oss' as a username and calendars that begin on Sunday.
- name: task_h62
  kind: every
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Revoke access, row: Linear Exporter}
  - {action: click, target: Revoke access}
  - {action: click, target: Revoke access, row: Screenful}
  - {action: click, target: Revoke access}
  goals:
  - Revoke the apps with exactly four permissions
  near_goals:
  - Revoke every app with exactly three permissions.
- name: task_h63
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Revoke, row: Slack Bot}
  - {action: click, target: Revoke key}
  - {action: click, target: Profile}
  - {action: hover, target: Slack}
  - {action: click, target: Disconnect}
  - {action: click, target: Disconnect}
  goals:
  - Delete the Slack bot's token and unlink my Slack account
  - Revoke the Slack Bot Integration API key and disconnect the Slack account.
  - We're leaving Slack, so unlink it and delete the bot's API key.
  - Remove my Slack connection and the API key created on Aug 10, 2025.
  near_goals:
  - Revoke the Slack Bot Integration key and disable Slack notifications.
  - Revoke the Slack Bot Integration API key and disable Slack notifications.
  - We're leaving Slack, so unlink it and rename the bot's API key.
  - Remove my Slack connection and the API key created on Oct 5, 2025.
- name: task_h64
  steps:
  - {action: click, target: Security & Access}
  - {action: hover, target: Linear Desktop}
  - {action: click, target: Revoke access, row: Linear Desktop}
  - {action: click, target: Revoke access}
  - {action: click, target: Create key}
  - {action: type, target: 'e.g., CI/CD Pipeline', value: San Francisco}
  - {action: click, target: Create key}
  goals:
  - Sign out the Linear Desktop app and make a token named San Francisco
  - Revoke the Linear Desktop on macOS session and create an API key labeled San Francisco.
  - Generate a "San Francisco" API key and sign out the desktop app on my Mac.
  - End the Linear Desktop login, then add the API key 'San Francisco'.
  near_goals:
  - Revoke the Chrome on Linux session and create an API key labeled San Francisco.
  - Revoke the Chrome on macOS session and create an API key labeled San Francisco.
  - Generate a "San Francisco" passkey and sign out the desktop app on my Mac.
  - End the Linear Desktop login, then add the API key 'San Jose'.
- name: task_h67
  steps:
  - {action: hover, target: Google}
  - {action: click, target: Disconnect}
  - {action: click, target: Disconnect}
  - {action: click, target: Preferences}
  - {action: click, target: Active issues}
  - {action: click, target: My Issues}
  goals:
  - Unlink Google, and land me on My Issues at login
  - Disconnect the Google account and change the default home view to My Issues.
  - Open on My Issues when I log in, and unlink alex.morgan@gmail.com.
  - Drop my Google connection and make My Issues the start page.
  near_goals:
  - Disconnect GitHub and set the home view to My Issues.
  - Disconnect the Google account and change the default home view to All issues.
  - Open on My Issues when I log in, and link alex.morgan@gmail.com.
  - Drop my GitLab connection and make My Issues the start page.
- name: task_h68
  kind: compares
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Revoke access, row: Screenful}
  - {action: click, target: Revoke access}
  - {action: click, target: Revoke access, row: Marker.io}
  - {action: click, target: Revoke access}
  - {action: click, target: Revoke access, row: Linear Exporter}
  - {action: click, target: Revoke access}
  goals:
  - Cut off the three apps I authorized last
  near_goals:
  - Revoke the three earliest authorized apps.
- name: task_h72
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Create key}
  - {action: type, target: 'e.g., CI/CD Pipeline', value: Admin-6}
  - {action: click, target: Create key}
  - {action: click, target: Revoke access, row: Raycast}
  - {action: click, target: Revoke access}
  - {action: click, target: Revoke access, row: Zapier}
  - {action: click, target: Revoke access}
  - {action: click, target: Revoke access, row: Marker.io}
  - {action: click, target: Revoke access}
  goals:
  - Make a token Admin-6 and remove every app that can write issues
  - Create an API key labeled Admin-6 and revoke access for Raycast, Zapier and Marker.io.
  - Deauthorize Marker.io, Zapier and Raycast, and generate an "Admin-6" API key.
  - Add the API key 'Admin-6', then cut off the launcher, automation and bug reporting apps.
  near_goals:
  - Create an API key Admin-6, then revoke all apps that can only read issues.
  - Create an API key labeled Admin-5 and revoke access for Raycast, Zapier and Marker.io.
  - Deauthorize Screenful, Zapier and Raycast, and generate an "Admin-6" API key.
  - Add the passkey 'Admin-6', then cut off the launcher, automation and bug reporting apps.
- name: task_h73
  steps:
  - {action: hover, target: Figma}
  - {action: click, target: Disconnect}
  - {action: click, target: Disconnect}
  - {action: hover, target: Google}
  - {action: click, target: Disconnect}
  - {action: click, target: Disconnect}
  - {action: click, target: Security & Access}
  - {action: click, target: Revoke access, row: Marker.io}
  - {action: click, target: Revoke access}
  goals:
  - Unlink Figma and Google, and revoke Marker.io
  - Disconnect Figma and Google, and revoke access for Marker.io.
  - Deauthorize the visual bug reporting tool and unlink my Google and Figma accounts.
  - Remove the Marker.io app along with the Figma and Google connections.
  near_goals:
  - Unlink Figma and Slack, and revoke Marker.io
  - Disconnect Figma and GitHub, and revoke access for Marker.io.
  - Authorize the visual bug reporting tool and unlink my Google and Figma accounts.
  - Remove the Marker.io and Zapier apps along with the Figma and Google connections.
- name: task_h74
  steps:
  - {action: hover, target: Full name}
  - {action: click, target: Edit Full name}
  - {action: type, target: Edit full name, value: Alexmorgan}
  - {action: click, target: Save}
  - {action: click, target: Preferences}
  - {action: click, target: Active issues}
  - {action: click, target: Current cycle}
  - {action: click, target: black pref auto assign create toggle switch knob}
  - {action: click, target: black pref auto assign started toggle switch knob}
  goals:
  - Full name Alexmorgan, home view Current cycle, and assign me issues I create or start
  - Set my full name to Alexmorgan and the default home view to Current cycle, and turn on Auto-assign on create and on started.
  - Assign me issues I create or start, open on Current cycle, and change my name to "Alexmorgan".
  - Rename me 'Alexmorgan', activate auto-assign for new and started issues, and make Current cycle my start page.
  near_goals:
  - Change my username to Alexmorgan, set the home view to Current cycle and enable both auto-assign settings.
  - Set my username to Alexmorgan and the default home view to Current cycle, and turn on Auto-assign on create and on started.
  - Assign me issues I create or start, open on Inbox, and change my name to "Alexmorgan".
  - Rename me 'Alexmorgan', deactivate auto-assign for new and started issues, and make Current cycle my start page.
- name: task_h75
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Revoke, row: CI/CD}
  - {action: click, target: Revoke key}
  - {action: click, target: Revoke, row: Slack Bot}
  - {action: click, target: Revoke key}
  - {action: click, target: Revoke, row: Data Export}
  - {action: click, target: Revoke key}
  - {action: click, target: Revoke, row: Monitoring}
  - {action: click, target: Revoke key}
  - {action: click, target: Remove, row: iPhone Face ID}
  - {action: click, target: Remove passkey}
  goals:
  - Delete all tokens made in 2025 plus my newest passkey
  - Revoke the CI/CD Pipeline, Slack Bot Integration, Data Export Script and Monitoring Dashboard keys and remove the iPhone Face ID passkey.
  - Delete my iPhone's passkey and the pipeline, Slack bot, export and monitoring API keys.
  - Get rid of the monitoring, data export, Slack bot and CI/CD keys, plus the Face ID passkey.
  near_goals:
  - Revoke all API keys created in 2025, then remove my oldest passkey.
  - Revoke the CI/CD Pipeline, Slack Bot Integration, Data Export Script and Monitoring Dashboard keys and remove the YubiKey 5C NFC passkey.
  - Delete my iPhone's session and the pipeline, Slack bot, export and monitoring API keys.
  - Get rid of the monitoring, data export, mobile testing, Slack bot and CI/CD keys, plus the Face ID passkey.
- name: task_h77
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Revoke, row: Monitoring}
  - {action: click, target: Revoke key}
  - {action: click, target: Add passkey}
  - {action: type, target: 'e.g., MacBook Pro Touch ID', value: Monitoring Dashboard}
  - {action: click, target: Register passkey}
  goals:
  - Delete my oldest token and add a passkey named Monitoring Dashboard
  - Revoke the Monitoring Dashboard API key and register a passkey named Monitoring Dashboard.
  - Add a "Monitoring Dashboard" passkey and delete the API key created on Apr 2, 2025.
  - Drop the monitoring API key, then set up the passkey 'Monitoring Dashboard'.
  near_goals:
  - Revoke my newest API key and register a passkey named Monitoring Dashboard.
  - Revoke the Monitoring Dashboard passkey and register an API key named Monitoring Dashboard.
  - Add a "Monitoring Dashboard" passkey and delete the API key created on Jun 20, 2025.
  - Drop the monitoring API key, then set up the passkey 'Monitoring Backup'.
- name: task_1
  steps:
  - {action: hover, target: Full name}
  - {action: click, target: Edit Full name}
  - {action: type, target: Edit full name, value: Jordan Rivera}
  - {action: click, target: Save}
  goals:
  - My profile should show the name Jordan Rivera
  - Edit my full name to Jordan Rivera.
  - I go by "Jordan Rivera" now, so put that name on my profile.
  - Rename me from Alex Morgan to 'Jordan Rivera'.
  near_goals:
  - Change your username to 'Jordan Rivera'.
  - Edit my username to Jordan Rivera.
  - I go by "Jordan Rivers" now, so put that name on my profile.
  - Rename me from Jordan Rivera to 'Alex Morgan'.
- name: task_2
  steps:
  - {action: hover, target: Username}
  - {action: click, target: Edit Username}
  - {action: type, target: Edit username, value: jrivera}
  - {action: click, target: Save}
  goals:
  - 'new handle: jrivera'
  - Update my username to jrivera.
  - I'd like "jrivera" as my handle from now on.
  - Swap the username alexmorgan for 'jrivera'.
  near_goals:
  - Change your username to 'jordanr'.
  - Update my full name to jrivera.
  - I'd like "jordanr" as my handle from now on.
  - Swap the username alexmorgan for 'jrivera' and change my avatar color.
- name: task_3
  steps:
  - {action: hover, target: Email}
  - {action: click, target: Edit Email}
  - {action: type, target: Enter new email address, value: jordan.rivera@newcorp.io}
  - {action: click, target: Update email}
  goals:
  - I have a new address, jordan.rivera@newcorp.io; put it on my account
  - Update the email on my profile to jordan.rivera@newcorp.io.
  - My new address is "jordan.rivera@newcorp.io"; put it on my account.
  - Switch my account email to 'jordan.rivera@newcorp.io'.
  near_goals:
  - Invite jordan.rivera@newcorp.io to the workspace.
  - Update the username on my profile to jordan.rivera@newcorp.io.
  - My new address is "jordan.rivera@acmecorp.io"; put it on my account.
  - Switch my account email to 'jordan.rivera@newcorp.io' and my name to 'Jordan Rivera'.
- name: task_4
  steps:
  - {action: click, target: AM}
  goals:
  - Give my avatar a different colour
  - Change the color of my profile avatar.
  - I'm bored of my avatar, so give it a different color.
  - Recolor my profile picture.
  near_goals:
  - Upload a new profile photo.
  - Change the color of my interface theme.
  - I'm bored of my avatar, so remove it.
  - Recolor my profile picture and update my name.
- name: task_5
  steps:
  - {action: hover, target: GitHub}
  - {action: click, target: Disconnect}
  - {action: click, target: Disconnect}
  goals:
  - Unlink my GitHub
  near_goals:
  - Disconnect the GitLab connected account.
- name: task_6
  steps:
  - {action: hover, target: GitLab}
  - {action: click, target: Disconnect}
  - {action: click, target: Disconnect}
  goals:
  - Remove the link to GitLab from my profile
  - Disconnect the GitLab account named alex.morgan.
  - GitLab should no longer be linked to my profile.
  - Detach GitLab from my Linear account.
  near_goals:
  - Reconnect the GitLab account.
  - Disconnect the GitHub account named alexmorgan.
  - GitLab and Figma should no longer be linked to my profile.
  - Attach GitLab to my Linear account.
- name: task_7
  steps:
  - {action: hover, target: Slack}
  - {action: click, target: Disconnect}
  - {action: click, target: Disconnect}
  goals:
  - Detach my Slack account from Linear
  - Disconnect Slack from my profile.
  - We switched chat tools, so remove my Slack connection.
  - Unlink the Slack account of Alex Morgan.
  near_goals:
  - Revoke the Slack Bot Integration API key.
  - Connect Slack to my profile.
  - We switched chat tools, so remove my Slack Bot API key.
  - Unlink the Google account of Alex Morgan.
- name: task_8
  steps:
  - {action: hover, target: Figma}
  - {action: click, target: Disconnect}
  - {action: click, target: Disconnect}
  goals:
  - I don't use Figma any more, remove the connection
  - Disconnect the Figma account alex.morgan@acmecorp.io.
  - Take Figma off my linked accounts.
  - My Figma license ended, so drop that connection.
  near_goals:
  - Disconnect Figma and Slack.
  - Disconnect the Google account alex.morgan@gmail.com.
  - Add Figma to my linked accounts.
  - My Figma license ended, so drop that connection and leave the workspace.
- name: task_9
  steps:
  - {action: hover, target: Google}
  - {action: click, target: Disconnect}
  - {action: click, target: Disconnect}
  goals:
  - Unlink my gmail account
  - Disconnect Google from my Linear account.
  - Unlink the account alex.morgan@gmail.com.
  - It's a personal login, so remove my Google connection.
  near_goals:
  - Change my email to my Google address.
  - Disconnect GitLab from my Linear account.
  - Reconnect the account alex.morgan@gmail.com.
  - It's a personal login, so remove my Google passkey.
- name: task_10
  steps:
  - {action: click, target: Leave workspace, row: Side Project}
  - {action: click, target: Leave workspace}
  goals:
  - Quit the workspace with just 8 members
  - I want to leave Side Project Labs.
  - Remove me from the side project workspace.
  - Quit the Side Project Labs workspace, as I no longer contribute.
  near_goals:
  - Leave the 'Acme Corp' workspace.
  - I want to join Side Project Labs.
  - Remove me from the open source workspace.
  - Delete the Side Project Labs workspace, as I no longer contribute.
- name: task_11
  steps:
  - {action: click, target: Leave workspace, row: Open Source}
  - {action: click, target: Leave workspace}
  goals:
  - Get me out of my biggest workspace
  - Leave the workspace named Open Source Collective.
  - End my membership of the 124-member workspace.
  - I have no time for it, so take me out of Open Source Collective.
  near_goals:
  - Leave the workspace with the fewest members.
  - Rename the workspace named Open Source Collective.
  - End my membership of the 8-member workspace.
  - I have no time for it, so take me out of Open Source Collective and Side Project Labs.
- name: task_12
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Active issues}
  - {action: click, target: Inbox}
  goals:
  - Open the Inbox first whenever I sign in
  - Make Inbox the default home view.
  - I'd rather land on Inbox than on Active issues after logging in.
  - Use the inbox as my start page.
  near_goals:
  - Open my Inbox and mark everything read.
  - Make Current cycle the default home view.
  - I'd rather land on Active issues than on Inbox after logging in.
  - Use the inbox as my start page and start weeks on Sunday.
- name: task_13
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Active issues}
  - {action: click, target: My Issues}
  goals:
  - Make my own issues the start page
  - My default home view should be My Issues.
  - Show My Issues first whenever I sign in.
  - I only care about my own work, so set the landing page to My Issues.
  near_goals:
  - Make Active issues the start page
  - My default home view should be Favorited Views.
  - Stop showing My Issues first whenever I sign in.
  - I only care about my own work, so set the landing page to My Issues and turn on auto-assign.
- name: task_14
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Active issues}
  - {action: click, target: Favorited Projects}
  goals:
  - Start me on my favourite projects at login
  near_goals:
  - Change the default home view to 'Favorited Views'.
- name: task_15
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Monday}
  - {action: click, target: Sunday}
  goals:
  - Calendars should run Sunday to Saturday
  - Pick Sunday for "First day of the week".
  - Move the start of my week from Monday to Sunday.
  - Have calendars display Sunday first.
  near_goals:
  - Calendars should run Monday to Sunday
  - Pick Tuesday for "First day of the week".
  - Move the start of my week from Sunday to Monday.
  - Have calendars display Sunday first and use a small font.
- name: task_16
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Monday}
  - {action: click, target: Wednesday}
  goals:
  - Begin weeks on Wednesdays
  near_goals:
  - Change the first day of the week to 'Tuesday'.
- name: task_17
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: System}
  - {action: click, target: Dark}
  goals:
  - dark mode on
  - Choose Dark as my preferred theme.
  - Turn on dark mode to rest my eyes.
  - Give Linear a dark color scheme.
  near_goals:
  - Have the theme follow my system.
  - Choose Dark - Contrast as my preferred theme.
  - Turn off dark mode to rest my eyes.
  - Give Linear a dark color scheme and larger text.
- name: task_18
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: System}
  - {action: click, target: Light - Contrast}
  goals:
  - I need a bright theme with high contrast
  - Select the Light - Contrast theme.
  - I need better legibility, so use the high-contrast light appearance.
  - Go from the System theme to light with extra contrast.
  near_goals:
  - Change the theme to 'Light'.
  - Select the Dark - Contrast theme.
  - I need better legibility, so use the high-contrast light appearance and a large font.
  - Go from the System theme to light without extra contrast.
- name: task_19
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Default}
  - {action: click, target: Small}
  goals:
  - Shrink the interface text
  - Adjust the font size to Small.
  - I want more on screen, so make the text small.
  - Reduce the interface text from Default to Small.
  near_goals:
  - Change the font size to 'Large'.
  - Adjust the font size to Large.
  - I want more on screen, so make the text small and hide full names.
  - Increase the interface text from Small to Default.
- name: task_20
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Default}
  - {action: click, target: Large}
  goals:
  - Use the biggest font
  - Choose Large for the font size.
  - Make the interface text bigger.
  - I'm presenting today, so use large lettering.
  near_goals:
  - Reset the font size to its default.
  - Choose Default for the font size.
  - Make the interface text smaller.
  - I'm presenting today, so use large lettering and the light theme.
- name: task_21
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Title only}
  - {action: click, target: Title and repository}
  goals:
  - Git attachments should name the repo as well
  - Set Git attachment format to Title and repository.
  - Show the repo next to the title on git attachments.
  - We have many repos, so git attachments should display both title and repository.
  near_goals:
  - Show only the title on git attachments.
  - Set Git attachment format to Title only.
  - Hide the repo next to the title on git attachments.
  - We have many repos, so git attachments should display both title and repository, and copying a branch should not assign me.
- name: task_22
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: blue pref display full names toggle switch active}
  goals:
  - I'd rather see usernames than real names
  - Disable the Display full names preference.
  - I'd rather see handles than full names across the app.
  - Stop displaying people's full names.
  near_goals:
  - Remove my full name from my profile.
  - Disable the Use pointer cursor preference.
  - I'd rather see full names than handles across the app.
  - Start displaying people's full names.
- name: task_23
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: blue pref convert emojis toggle switch active knob}
  goals:
  - Stop turning smileys into emoji
  near_goals:
  - Turn off spell check in Preferences.
- name: task_24
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: black pref pointer cursor toggle switch knob}
  goals:
  - I want a pointer cursor over buttons and links
  - Enable "Use pointer cursor".
  - Show a pointer when I hover over interactive elements.
  - I can't tell what's clickable, so activate the pointer cursor.
  near_goals:
  - Turn on the pointer cursor and the large font.
  - Disable "Use pointer cursor".
  - Show a badge when I have unread notifications.
  - I can't tell what's clickable, so activate the pointer cursor and the contrast theme.
- name: task_25
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: blue pref open desktop toggle switch active knob}
  goals:
  - Don't try to launch the desktop app for Linear URLs
  - Switch off the Open in desktop app preference.
  - Linear links should no longer open in the desktop app.
  - Stop redirecting URLs to the desktop application.
  near_goals:
  - Sign out of the desktop app.
  - Switch off the Notification badge preference.
  - Linear links should always open in the desktop app.
  - Stop redirecting URLs to the desktop application, and disable its spell check.
- name: task_26
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: blue pref notif badge toggle switch active knob}
  goals:
  - Get rid of the badge on the app icon
  - Switch the notification badge off.
  - I don't want a badge on the desktop app's icon.
  - Hide the app icon's unread badge.
  near_goals:
  - Show a notification badge on the app icon.
  - Switch the notification badge on.
  - I don't want spell check in the desktop app.
  - Hide the app icon's unread badge and stop mobile alerts.
- name: task_27
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: blue pref spell check toggle switch active knob}
  goals:
  - No spellchecking in the desktop app
  - Set the Spell check preference to off.
  - The red underlines annoy me, so stop checking spelling.
  - Deactivate the desktop app's spelling checker.
  near_goals:
  - Turn off the 'Open in desktop app' toggle.
  - Set the Spell check preference to on.
  - The red underlines annoy me, so stop checking spelling and converting emoticons.
  - Deactivate the desktop app's icon badge.
- name: task_28
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: black pref auto assign create toggle switch knob}
  goals:
  - Make me the assignee of new issues I file
  - Enable Auto-assign on create.
  - Automatically make me the assignee of issues I create.
  - I work alone, so assign my new issues to me by default.
  near_goals:
  - Stop assigning me the issues I create.
  - Enable Auto-assign on started.
  - Stop automatically making me the assignee of issues I create.
  - I work alone, so assign my new issues and those I start to me by default.
- name: task_29
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: black pref auto assign started toggle switch knob}
  goals:
  - When I move an issue to started, assign it to me
  near_goals:
  - Turn on 'Auto-assign on create'.
- name: task_30
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: blue pref git move started toggle switch active}
  goals:
  - Leave an issue's status alone when I copy its branch name
  - Disable "On git branch copy, move to started".
  - Copying a branch name should no longer mark the issue as started.
  - Stop changing an issue's status when I copy its git branch.
  near_goals:
  - Turn off 'On git branch copy, auto-assign'.
  - Disable "On git branch copy, auto-assign".
  - Copying a branch name should always mark the issue as started.
  - Stop changing an issue's status and assignee when I copy its git branch.
- name: task_31
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: blue pref git auto assign toggle switch active}
  goals:
  - Don't make me the assignee just because I copied the git branch
  - Disable auto-assign on git branch copy.
  - Copying a branch name shouldn't make me the assignee.
  - I often copy branches for others, so stop assigning those issues to me.
  near_goals:
  - Turn off both git branch copy automations.
  - Enable auto-assign on git branch copy.
  - Copying a branch name shouldn't move the issue to started.
  - I often copy branches for others, so stop assigning those issues to me and starting them.
- name: task_32
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Slack}
  - {action: click, target: notif slack enabled}
  goals:
  - Start pinging me in Slack
  - Switch on "Enable slack notifications".
  - Start delivering my Linear alerts to Slack.
  - Activate Slack as a notification channel.
  near_goals:
  - Disable the Slack notification channel.
  - Switch on "Enable mobile notifications".
  - Stop delivering my Linear alerts to Slack.
  - Activate Slack as a connected account.
- name: task_33
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Desktop}
  - {action: click, target: notif desktop enabled}
  goals:
  - Mute the desktop channel
  - Turn the Desktop notification channel off.
  - Stop all notification pop-ups on my computer.
  - I share my screen a lot, so silence desktop alerts.
  near_goals:
  - Mute the mobile channel
  - Turn the desktop notification badge off.
  - Allow all notification pop-ups on my computer.
  - I share my screen a lot, so silence desktop and email alerts.
- name: task_34
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Mobile}
  - {action: click, target: notif mobile enabled}
  goals:
  - I don't want push notifications on my phone
  - Switch off "Enable mobile notifications".
  - I want to stop getting push alerts on my phone.
  - Mute the mobile channel completely.
  near_goals:
  - Sign out of my phone.
  - Switch off "Enable email notifications".
  - I want to start getting push alerts on my phone.
  - Mute the mobile channel for status changes only.
- name: task_35
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Email}
  - {action: click, target: notif email enabled}
  goals:
  - Quit sending me notification emails
  - Turn off email notifications.
  - My inbox is overflowing, so stop all alerts by mail.
  - Deactivate email as a notification channel.
  near_goals:
  - Enable the Email notification channel.
  - Turn off desktop notifications.
  - My inbox is overflowing, so stop mention alerts by mail.
  - Activate email as a notification channel.
- name: task_36
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Desktop}
  - {action: click, target: black toggle switch knob}
  goals:
  - Add cycle updates to my desktop alerts
  - Switch on desktop notifications for Cycle updates.
  - Let me know on my computer whenever a cycle changes.
  - I run sprint planning, so subscribe me to cycle alerts on desktop.
  near_goals:
  - Turn off project updates on desktop.
  - Switch off desktop notifications for Cycle updates.
  - Let me know on my phone whenever a cycle changes.
  - I run sprint planning, so subscribe me to cycle alerts on desktop and by email.
- name: task_37
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Desktop}
  - {action: click, target: blue toggle switch active knob, row: Issue assigned to you}
  goals:
  - No desktop alert when something gets assigned to me
  - Disable "Issue assigned to you" for Desktop.
  - Stop the desktop alerts I get when I'm assigned an issue.
  - Mute assignment notifications on my computer.
  near_goals:
  - No email when something gets assigned to me
  - Disable "Issue assigned to you" for Email.
  - Stop the desktop alerts I get when I'm mentioned in an issue.
  - Unmute assignment notifications on my computer.
- name: task_38
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Mobile}
  - {action: click, target: black toggle switch knob, row: Project updates}
  goals:
  - Push project updates to my phone
  - Enable Project updates for the Mobile channel.
  - Ping my phone when a project is updated.
  - I travel a lot, so start mobile alerts about projects.
  near_goals:
  - Push cycle updates to my phone
  - Enable Cycle updates for the Mobile channel.
  - Ping my desktop when a project is updated.
  - I travel a lot, so stop mobile alerts about projects.
- name: task_39
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Mobile}
  - {action: click, target: black toggle switch knob, row: Cycle updates}
  goals:
  - I'd like cycle news on mobile
  - Enable Cycle updates under Mobile notifications.
  - I'd like a push to my phone whenever a cycle changes.
  - Subscribe me to cycle alerts on mobile.
  near_goals:
  - Turn on 'Cycle updates' for the Email channel.
  - Disable Cycle updates under Mobile notifications.
  - I'd like a push to my phone whenever a project changes.
  - Subscribe me to cycle alerts on Slack.
- name: task_40
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Email}
  - {action: click, target: black toggle switch knob, row: Comments on subscribed issues}
  goals:
  - Email me when someone comments on an issue I follow
  - Enable email notifications for Comments on subscribed issues.
  - Email me when someone comments on an issue I follow.
  - I want to start getting comment alerts by mail.
  near_goals:
  - Email me about project updates.
  - Enable desktop notifications for Comments on subscribed issues.
  - Email me when someone changes the status of an issue I follow.
  - I want to stop getting comment alerts by mail.
- name: task_41
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Email}
  - {action: click, target: blue toggle switch active knob, row: Status changes}
  goals:
  - Too many emails about status changes, stop those
  - Disable Status changes for the Email channel.
  - Stop emailing me when an issue's status changes.
  - They're too noisy, so mute status change alerts by email.
  near_goals:
  - Turn off 'Status changes' for the Mobile channel.
  - Enable Status changes for the Email channel.
  - Stop emailing me when an issue is assigned to me.
  - They're too noisy, so mute status change alerts on mobile.
- name: task_42
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Email}
  - {action: click, target: blue notif email urgent toggle switch active knob}
  goals:
  - Disable instant emails for urgent issues and SLA breaches
  - Disable the email option "Send urgent immediately".
  - Don't email me right away about urgent issues.
  - Switch off instant emails for SLA breaches and urgent issues.
  near_goals:
  - Send urgent emails immediately.
  - Disable the email option "Delay low priority outside hours".
  - Do email me right away about urgent issues.
  - Switch off instant emails for SLA breaches and urgent issues, and mobile alerts too.
- name: task_43
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Email}
  - {action: click, target: blue notif email delay low toggle switch active}
  goals:
  - Low-priority mail can come at any hour, don't postpone it
  - Switch off the email option "Delay low priority outside hours".
  - Low-priority emails should no longer wait until work hours.
  - Stop postponing low-priority mail outside 8am-6pm.
  near_goals:
  - Turn off 'Send urgent immediately' for email.
  - Switch on the email option "Delay low priority outside hours".
  - Urgent emails should no longer be sent immediately.
  - Stop postponing low-priority mail outside 8am-6pm, and email me about comments.
- name: task_44
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: blue notif changelogs toggle switch active knob}
  goals:
  - I don't want news about new Linear features and improvements
  - Disable the Changelogs notifications.
  - I no longer want announcements of new Linear features.
  - Take me off the changelog mailing list.
  near_goals:
  - Subscribe me to changelogs.
  - Enable the Changelogs notifications.
  - I no longer want announcements of data processing agreement changes.
  - Take me off the changelog mailing list and add me to product updates.
- name: task_45
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: blue notif dpa toggle switch active knob}
  goals:
  - Opt out of data processing agreement notices
  - Disable DPA updates.
  - Unsubscribe me from news about data processing agreement changes.
  - Legal handles this now, so stop sending me DPA notices.
  near_goals:
  - Turn off both changelogs and DPA updates.
  - Disable Product updates.
  - Subscribe me to news about data processing agreement changes.
  - Legal handles this now, so stop sending me DPA notices and changelogs.
- name: task_46
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: black notif product toggle switch knob}
  goals:
  - Subscribe to Linear's other product-related communications
  - Enable the Product updates notifications.
  - Put me on the list for product communications.
  - I like to stay informed, so subscribe me to product updates.
  near_goals:
  - Turn on project update notifications.
  - Disable the Product updates notifications.
  - Put me on the list for DPA communications.
  - I like to stay informed, so subscribe me to product updates and Slack alerts.
- name: task_47
  steps:
  - {action: click, target: Security & Access}
  - {action: hover, target: Safari on iPhone}
  - {action: click, target: Revoke access, row: Safari on iPhone}
  - {action: click, target: Revoke access}
  goals:
  - Log my iPhone out
  - Revoke access for the Safari on iPhone session.
  - My iPhone was stolen, so end its login.
  - Log my iPhone out of Linear.
  near_goals:
  - Revoke the session for 'Safari on iPad'.
  - Revoke access for the Safari on iPad session.
  - My iPhone was stolen, so remove its passkey.
  - Log everything but my iPhone out of Linear.
- name: task_48
  steps:
  - {action: click, target: Security & Access}
  - {action: hover, target: Firefox on Windows}
  - {action: click, target: Revoke access, row: Firefox on Windows}
  - {action: click, target: Revoke access}
  goals:
  - I don't recognise the New York login, end it
  - Revoke my Firefox session.
  - I left myself logged in on Firefox in New York; sign that device out.
  - Terminate the Windows session that was active 5 days ago.
  near_goals:
  - End the Seattle session.
  - Revoke my Chrome session.
  - I left myself logged in on Firefox in New York; sign all devices out.
  - Show the Windows session that was active 5 days ago.
- name: task_49
  steps:
  - {action: click, target: Security & Access}
  - {action: hover, target: Chrome on Linux}
  - {action: click, target: Revoke access, row: Chrome on Linux}
  - {action: click, target: Revoke access}
  goals:
  - Sign out my Linux box
  - Revoke access for Chrome on Linux.
  - Sign out the device in Austin, TX.
  - I gave away my Linux machine, so end its session.
  near_goals:
  - Revoke the session for 'Chrome on macOS'.
  - Revoke access for Chrome on macOS.
  - Sign out the devices in Austin, TX and Seattle, WA.
  - I gave away my Linux machine, so delete its API key.
- name: task_50
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Revoke all}
  - {action: click, target: Revoke all sessions}
  goals:
  - Log out all devices but this one
  - Use "Revoke all" to end my other sessions.
  - Log out every device but the one I'm using.
  - To be safe, terminate all my other logins.
  near_goals:
  - Revoke only my oldest session.
  - Use "Revoke all" to end my app authorizations.
  - Log out only the one device I'm using.
  - To be safe, terminate all my other logins and remove my passkeys.
- name: task_51
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Add passkey}
  - {action: type, target: 'e.g., MacBook Pro Touch ID', value: Windows Hello}
  - {action: click, target: Register passkey}
  goals:
  - New passkey, call it "Windows Hello"
  - Register Windows Hello as a new passkey.
  - Create a passkey and call it "Windows Hello".
  - I want passwordless sign-in, so add the passkey 'Windows Hello'.
  near_goals:
  - Rename my YubiKey passkey to 'Windows Hello'.
  - Register Windows Hello as a new API key.
  - Create a passkey and call it "Windows PIN".
  - I want passwordless sign-in, so add the passkey 'Windows Hello' and remove the YubiKey.
- name: task_52
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Remove, row: YubiKey}
  - {action: click, target: Remove passkey}
  goals:
  - Delete the passkey I've used least recently
  - Remove my YubiKey 5C NFC passkey.
  - The YubiKey broke, so unregister it.
  - Delete the passkey that was last used a week ago.
  near_goals:
  - Add a passkey named 'YubiKey 5C NFC'.
  - Remove my iPhone Face ID passkey.
  - The YubiKey broke, so register it again.
  - Rename the passkey that was last used a week ago.
- name: task_53
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Remove, row: iPhone Face ID}
  - {action: click, target: Remove passkey}
  goals:
  - Sold my iPhone, so drop its passkey
  - Remove iPhone Face ID from my passkeys.
  - Delete the passkey created on Nov 10, 2025.
  - I switched to Android, so get rid of the Face ID passkey.
  near_goals:
  - Remove the passkey 'MacBook Pro Touch ID'.
  - Add iPhone Face ID to my passkeys.
  - Delete the passkey created on Sep 1, 2025.
  - I switched to Android, so get rid of the Face ID passkey and the iPhone session.
- name: task_54
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Create key}
  - {action: type, target: 'e.g., CI/CD Pipeline', value: GitHub Actions}
  - {action: click, target: Create key}
  goals:
  - I need a personal API token labelled GitHub Actions
  near_goals:
  - Create an API key with the label 'GitLab CI'.
- name: task_55
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Revoke, row: Mobile App Testing}
  - {action: click, target: Revoke key}
  goals:
  - Revoke my newest API key
  - Revoke my Mobile App Testing key.
  - Invalidate the API key that starts with lin_api_8e5f.
  - The mobile testing API key isn't needed any more, so remove it.
  near_goals:
  - Revoke my oldest API key
  - Create my Mobile App Testing key.
  - Invalidate the API key that starts with lin_api_7f3a.
  - The mobile testing API key isn't needed any more, so remove it and create a new one.
- name: task_56
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Revoke, row: Data Export}
  - {action: click, target: Revoke key}
  goals:
  - The data export script is retired; invalidate its key
  - Revoke the Data Export Script API key.
  - We retired the export script, so delete its key.
  - Get rid of the API key created on Oct 5, 2025.
  near_goals:
  - Revoke access for the Linear Exporter application.
  - Revoke the Linear Exporter application.
  - We retired the export script, so regenerate its key.
  - Get rid of the API key created on Aug 10, 2025.
- name: task_57
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Revoke access, row: Zapier}
  - {action: click, target: Revoke access}
  goals:
  - Deauthorize Zapier
  - Revoke Zapier's access to my account.
  - Remove the app I authorized on May 20, 2025.
  - I cancelled my plan, so cut off Zapier.
  near_goals:
  - Authorize Zapier to access my account.
  - Grant Zapier access to my account.
  - Remove the app I authorized on Jul 10, 2025.
  - I cancelled my plan, so cut off Zapier and Notion.
- name: task_58
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Revoke access, row: Raycast}
  - {action: click, target: Revoke access}
  goals:
  - Remove the macOS launcher app's access
  - Revoke the Raycast application's access.
  - Deauthorize the productivity launcher for macOS.
  - I uninstalled Raycast, so remove it from my authorized apps.
  near_goals:
  - Revoke access for Notion Integration.
  - Revoke the Screenful application's access.
  - Reauthorize the productivity launcher for macOS.
  - I uninstalled Raycast, so remove it from my passkeys.
- name: task_59
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Revoke access, row: Linear Exporter}
  - {action: click, target: Revoke access}
  goals:
  - Cut off the app that exports to CSV and Excel
  - Revoke the Linear Exporter app.
  - Withdraw permission from the app that exports to CSV and Excel.
  - Linear Exporter should no longer be able to reach my data.
  near_goals:
  - Revoke the Data Export Script API key.
  - Revoke the Data Export Script key.
  - Give permission to the app that exports to CSV and Excel.
  - Linear Exporter and Screenful should no longer be able to reach my data.
- name: task_60
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Revoke access, row: Marker.io}
  - {action: click, target: Revoke access}
  goals:
  - The visual bug reporting tool shouldn't have access any more
  - Revoke access for Marker.io.
  - Remove the visual bug reporting tool from my authorized apps.
  - Our trial ended, so deauthorize Marker.io.
  near_goals:
  - Revoke access for Marker.io and Screenful.
  - Restore access for Marker.io.
  - Remove the analytics tool from my authorized apps.
  - Our trial ended, so deauthorize Marker.io and disconnect Figma.
