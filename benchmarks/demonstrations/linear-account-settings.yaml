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
  near_goals:
  - Switch the interface to the high-contrast dark theme.
- name: task_e2
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: blue pref convert emojis toggle switch active knob}
  goals:
  - Keep my :) as plain text, no emojis
  near_goals:
  - Have text emoticons turned into emojis.
- name: task_e3
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Desktop}
  - {action: click, target: notif desktop enabled}
  goals:
  - No more alerts on my computer, please
  near_goals:
  - Turn off the desktop app's notification badge.
- name: task_e4
  steps:
  - {action: hover, target: Username}
  - {action: click, target: Edit Username}
  - {action: type, target: Edit username, value: amorgan}
  - {action: click, target: Save}
  goals:
  - My handle should be amorgan
  near_goals:
  - Change the full name to 'amorgan'.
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
  near_goals:
  - Stop receiving DPA updates.
- name: task_e7
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Active issues}
  - {action: click, target: My Issues}
  goals:
  - When I log in I want to land on My Issues
  near_goals:
  - Set the default home view to All issues.
- name: task_e8
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Remove, row: YubiKey}
  - {action: click, target: Remove passkey}
  goals:
  - I lost my YubiKey, delete it from my sign-in methods
  near_goals:
  - Remove the Touch ID passkey.
- name: task_e9
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Revoke access, row: Zapier}
  - {action: click, target: Revoke access}
  goals:
  - Zapier shouldn't have access to my account any more
  near_goals:
  - Revoke the Screenful integration.
- name: task_e10
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Default}
  - {action: click, target: Large}
  goals:
  - The text is too tiny, make it bigger
  near_goals:
  - Make the font smaller.
- name: task_e11
  steps:
  - {action: hover, target: Figma}
  - {action: click, target: Disconnect}
  - {action: click, target: Disconnect}
  goals:
  - Unlink Figma
  near_goals:
  - Unlink my Google account
- name: task_e12
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: blue pref notif badge toggle switch active knob}
  goals:
  - Hide the unread count on the desktop app's icon
  near_goals:
  - Turn off desktop notifications.
- name: task_e13
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Slack}
  - {action: click, target: notif slack enabled}
  goals:
  - I want to get notified through Slack too
  near_goals:
  - Connect a new Slack account.
- name: task_e14
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Revoke, row: Mobile App Testing}
  - {action: click, target: Revoke key}
  goals:
  - Delete the token we used for mobile app testing
  near_goals:
  - Rename the Mobile App Testing API key.
- name: task_e15
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: blue pref spell check toggle switch active knob}
  goals:
  - Stop checking my spelling
  near_goals:
  - Enable spell check.
- name: task_e16
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Monday}
  - {action: click, target: Sunday}
  goals:
  - My calendar weeks should begin on Sunday
  near_goals:
  - Start my weeks on Saturday.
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
  near_goals:
  - Make Linear links open in the desktop app.
- name: task_e19
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: black notif product toggle switch knob}
  goals:
  - Sign me up for product updates
  near_goals:
  - Opt out of product update communications.
- name: task_e20
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: blue pref display full names toggle switch active}
  goals:
  - Display people by their handles
  near_goals:
  - Show full names instead of usernames.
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
  near_goals:
  - Update the name to 'Jordan Rivera', the username to 'jrivera' and the email to jrivera@acmecorp.io.
- name: task_m2
  steps:
  - {action: click, target: Security & Access}
  - {action: hover, target: Firefox on Windows}
  - {action: click, target: Revoke access, row: Firefox on Windows}
  - {action: click, target: Revoke access}
  goals:
  - Sign me out of Firefox
  near_goals:
  - Revoke the Edge on Windows session.
- name: task_m3
  steps:
  - {action: hover, target: Email}
  - {action: click, target: Edit Email}
  - {action: type, target: Enter new email address, value: alex.morgan@newcompany.com}
  - {action: click, target: Update email}
  goals:
  - Use alex.morgan@newcompany.com as my address from now on
  near_goals:
  - Change the email to 'alex@newcompany.com'.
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
  near_goals:
  - Create an API key called 'Windows Hello'.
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
  near_goals:
  - Switch to the high-contrast light theme and make the font size small.
- name: task_m8
  steps:
  - {action: click, target: Leave workspace, row: Side Project}
  - {action: click, target: Leave workspace}
  goals:
  - Take me out of Side Project Labs
  near_goals:
  - Delete the Side Project Labs workspace.
- name: task_m9
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Mobile}
  - {action: click, target: notif mobile enabled}
  goals:
  - Stop all alerts to my phone
  near_goals:
  - Disable only the mobile notifications for mentions.
- name: task_m10
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Title only}
  - {action: click, target: Title and repository}
  - {action: click, target: black pref auto assign started toggle switch knob}
  goals:
  - Assign me issues that I start, and include the repo in git attachments
  near_goals:
  - Show git attachments with the repository name and enable auto-assign on create.
- name: task_m11
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Revoke access, row: Notion}
  - {action: click, target: Revoke access}
  - {action: click, target: Revoke access, row: Linear Exporter}
  - {action: click, target: Revoke access}
  goals:
  - Cut off Notion and Linear Exporter
  near_goals:
  - Revoke access for the Notion integration and Raycast.
- name: task_m12
  steps:
  - {action: hover, target: GitLab}
  - {action: click, target: Disconnect}
  - {action: click, target: Disconnect}
  goals:
  - We've moved off GitLab, so unlink it
  near_goals:
  - Disconnect the GitHub account.
- name: task_m13
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Desktop}
  - {action: click, target: black toggle switch knob}
  goals:
  - Alert me on my computer about cycle updates
  near_goals:
  - Enable mobile cycle update notifications.
- name: task_m14
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Email}
  - {action: click, target: blue notif email delay low toggle switch active}
  goals:
  - Don't hold back low-priority emails until working hours
  near_goals:
  - Delay low-priority emails outside work hours.
- name: task_m15
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: blue pref git auto assign toggle switch active}
  goals:
  - Copying a branch name shouldn't assign the issue to me
  near_goals:
  - Stop moving issues to started when I copy a git branch name.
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
  near_goals:
  - Stop delaying low-priority email notifications.
- name: task_m18
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Remove, row: iPhone Face ID}
  - {action: click, target: Remove passkey}
  goals:
  - Delete Face ID from my passkeys
  near_goals:
  - Revoke the session on my iPhone.
- name: task_m19
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Active issues}
  - {action: click, target: Inbox}
  - {action: click, target: Monday}
  - {action: click, target: Wednesday}
  goals:
  - Weeks start Wednesday, and open the Inbox at login
  near_goals:
  - Set the home view to Inbox and make Thursday the first day of the week.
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
  near_goals:
  - Switch to the high-contrast light theme, set the font to large, enable pointer cursor, and turn off emoticon conversion.
- name: task_h2
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Revoke all}
  - {action: click, target: Revoke all sessions}
  goals:
  - Sign me out everywhere else
  near_goals:
  - Revoke all my API keys.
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
  near_goals:
  - Disconnect GitHub and Figma.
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
  near_goals:
  - Disable desktop and mobile notifications but keep email on.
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
  near_goals:
  - Change the name to 'Sam Chen' and the username to 'schen', leaving the email as is.
- name: task_h7
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: blue pref git move started toggle switch active}
  - {action: click, target: blue pref git auto assign toggle switch active}
  - {action: click, target: Title only}
  - {action: click, target: Title and repository}
  goals:
  - Copying a branch should neither start nor assign the issue, and attachments should show title and repo
  near_goals:
  - Disable both branch copy automations and have git attachments show the title only.
- name: task_h8
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: blue notif changelogs toggle switch active knob}
  - {action: click, target: blue notif dpa toggle switch active knob}
  - {action: click, target: Email}
  - {action: click, target: notif email enabled}
  goals:
  - Switch off email notifications and make sure I get none of Linear's communications
  near_goals:
  - Unsubscribe from all communications and disable the mobile channel.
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
  near_goals:
  - Create an API key called 'GitHub Actions' and revoke the Monitoring Dashboard key.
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
  near_goals:
  - Dark theme, small font, home view Inbox, and turn off full names, emoticon conversion and spell check.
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
  near_goals:
  - Turn on both auto-assign settings and switch the home view to Inbox.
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
  near_goals:
  - Disconnect the Slack and Google accounts, then disable email notifications.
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
  near_goals:
  - Enable all notification types for email.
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
  near_goals:
  - Turn off open in desktop app and the badge, but keep spell check.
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
  near_goals:
  - Revoke the sessions from New York and Austin, then register a passkey called 'Security Key Backup'.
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
  near_goals:
  - Change my email to alex.morgan@gmail.com and disconnect Figma.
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
  near_goals:
  - Revoke all sessions in California, then create an API key called 'West Coast Only'.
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
  near_goals:
  - Turn off all email notification types.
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
  near_goals:
  - Set my full name to alex.morgan and disable full name display.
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
  near_goals:
  - Create an API key labeled Member, then enable both auto-assign settings.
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
  near_goals:
  - Enable Slack with all six notification types, then disable the desktop channel.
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
  near_goals:
  - Disconnect Google and set the home view to Favorited Projects.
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
  near_goals:
  - Revoke all API keys but the most recently used, then all apps with write permissions.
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
  near_goals:
  - Remove the YubiKey, unlink GitHub and sign out of Edge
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
  near_goals:
  - Revoke the two earliest authorized apps, then register a passkey named Acme Corp.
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
  near_goals:
  - Set my username to osc, then leave Side Project Labs.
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
  near_goals:
  - Register a passkey named Zapier, then revoke the Zapier application.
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
  near_goals:
  - Revoke the sessions from Texas and Washington, then create a passkey named San Francisco.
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
  near_goals:
  - Register a passkey named Google, then remove the most recently used passkey.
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
  near_goals:
  - Unlink Figma, revoke Screenful and generate a token named Figma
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
  near_goals:
  - Revoke the API keys created in 2026, then create keys 'Primary' and 'Backup'.
- name: task_h51
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Email}
  - {action: click, target: black toggle switch knob, row: Comments on subscribed issues}
  - {action: click, target: black toggle switch knob, row: Project updates}
  goals:
  - Also email me about comments and project updates
  near_goals:
  - Turn on email notifications for comments and cycle updates.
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
  near_goals:
  - Revoke all API keys that expire, create a key 'Replacement', and enable both auto-assign settings.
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
  near_goals:
  - Enable Slack with the same notification types as email.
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
  near_goals:
  - Rename me Alex Morgan (Admin), set the home view to My Issues and disable full names.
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
  near_goals:
  - Sign out my iPhone, unlink GitHub, and opt out of all communications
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
  near_goals:
  - Disable all four notification channels.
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
  near_goals:
  - Set my username to acme and start the week on Sunday.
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
  near_goals:
  - Revoke the Slack Bot Integration key and disable Slack notifications.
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
  near_goals:
  - Revoke the Chrome on Linux session and create an API key labeled San Francisco.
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
  near_goals:
  - Disconnect GitHub and set the home view to My Issues.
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
  near_goals:
  - Create an API key Admin-6, then revoke all apps that can only read issues.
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
  near_goals:
  - Unlink Figma and Slack, and revoke Marker.io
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
  near_goals:
  - Change my username to Alexmorgan, set the home view to Current cycle and enable both auto-assign settings.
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
  near_goals:
  - Revoke all API keys created in 2025, then remove my oldest passkey.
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
  near_goals:
  - Revoke my newest API key and register a passkey named Monitoring Dashboard.
- name: task_1
  steps:
  - {action: hover, target: Full name}
  - {action: click, target: Edit Full name}
  - {action: type, target: Edit full name, value: Jordan Rivera}
  - {action: click, target: Save}
  goals:
  - My profile should show the name Jordan Rivera
  near_goals:
  - Change your username to 'Jordan Rivera'.
- name: task_2
  steps:
  - {action: hover, target: Username}
  - {action: click, target: Edit Username}
  - {action: type, target: Edit username, value: jrivera}
  - {action: click, target: Save}
  goals:
  - 'new handle: jrivera'
  near_goals:
  - Change your username to 'jordanr'.
- name: task_3
  steps:
  - {action: hover, target: Email}
  - {action: click, target: Edit Email}
  - {action: type, target: Enter new email address, value: jordan.rivera@newcorp.io}
  - {action: click, target: Update email}
  goals:
  - I have a new address, jordan.rivera@newcorp.io; put it on my account
  near_goals:
  - Invite jordan.rivera@newcorp.io to the workspace.
- name: task_4
  steps:
  - {action: click, target: AM}
  goals:
  - Give my avatar a different colour
  near_goals:
  - Upload a new profile photo.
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
  near_goals:
  - Reconnect the GitLab account.
- name: task_7
  steps:
  - {action: hover, target: Slack}
  - {action: click, target: Disconnect}
  - {action: click, target: Disconnect}
  goals:
  - Detach my Slack account from Linear
  near_goals:
  - Revoke the Slack Bot Integration API key.
- name: task_8
  steps:
  - {action: hover, target: Figma}
  - {action: click, target: Disconnect}
  - {action: click, target: Disconnect}
  goals:
  - I don't use Figma any more, remove the connection
  near_goals:
  - Disconnect Figma and Slack.
- name: task_9
  steps:
  - {action: hover, target: Google}
  - {action: click, target: Disconnect}
  - {action: click, target: Disconnect}
  goals:
  - Unlink my gmail account
  near_goals:
  - Change my email to my Google address.
- name: task_10
  steps:
  - {action: click, target: Leave workspace, row: Side Project}
  - {action: click, target: Leave workspace}
  goals:
  - Quit the workspace with just 8 members
  near_goals:
  - Leave the 'Acme Corp' workspace.
- name: task_11
  steps:
  - {action: click, target: Leave workspace, row: Open Source}
  - {action: click, target: Leave workspace}
  goals:
  - Get me out of my biggest workspace
  near_goals:
  - Leave the workspace with the fewest members.
- name: task_12
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Active issues}
  - {action: click, target: Inbox}
  goals:
  - Open the Inbox first whenever I sign in
  near_goals:
  - Open my Inbox and mark everything read.
- name: task_13
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Active issues}
  - {action: click, target: My Issues}
  goals:
  - Make my own issues the start page
  near_goals:
  - Make Active issues the start page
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
  near_goals:
  - Calendars should run Monday to Sunday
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
  near_goals:
  - Have the theme follow my system.
- name: task_18
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: System}
  - {action: click, target: Light - Contrast}
  goals:
  - I need a bright theme with high contrast
  near_goals:
  - Change the theme to 'Light'.
- name: task_19
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Default}
  - {action: click, target: Small}
  goals:
  - Shrink the interface text
  near_goals:
  - Change the font size to 'Large'.
- name: task_20
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Default}
  - {action: click, target: Large}
  goals:
  - Use the biggest font
  near_goals:
  - Reset the font size to its default.
- name: task_21
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Title only}
  - {action: click, target: Title and repository}
  goals:
  - Git attachments should name the repo as well
  near_goals:
  - Show only the title on git attachments.
- name: task_22
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: blue pref display full names toggle switch active}
  goals:
  - I'd rather see usernames than real names
  near_goals:
  - Remove my full name from my profile.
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
  near_goals:
  - Turn on the pointer cursor and the large font.
- name: task_25
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: blue pref open desktop toggle switch active knob}
  goals:
  - Don't try to launch the desktop app for Linear URLs
  near_goals:
  - Sign out of the desktop app.
- name: task_26
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: blue pref notif badge toggle switch active knob}
  goals:
  - Get rid of the badge on the app icon
  near_goals:
  - Show a notification badge on the app icon.
- name: task_27
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: blue pref spell check toggle switch active knob}
  goals:
  - No spellchecking in the desktop app
  near_goals:
  - Turn off the 'Open in desktop app' toggle.
- name: task_28
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: black pref auto assign create toggle switch knob}
  goals:
  - Make me the assignee of new issues I file
  near_goals:
  - Stop assigning me the issues I create.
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
  near_goals:
  - Turn off 'On git branch copy, auto-assign'.
- name: task_31
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: blue pref git auto assign toggle switch active}
  goals:
  - Don't make me the assignee just because I copied the git branch
  near_goals:
  - Turn off both git branch copy automations.
- name: task_32
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Slack}
  - {action: click, target: notif slack enabled}
  goals:
  - Start pinging me in Slack
  near_goals:
  - Disable the Slack notification channel.
- name: task_33
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Desktop}
  - {action: click, target: notif desktop enabled}
  goals:
  - Mute the desktop channel
  near_goals:
  - Mute the mobile channel
- name: task_34
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Mobile}
  - {action: click, target: notif mobile enabled}
  goals:
  - I don't want push notifications on my phone
  near_goals:
  - Sign out of my phone.
- name: task_35
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Email}
  - {action: click, target: notif email enabled}
  goals:
  - Quit sending me notification emails
  near_goals:
  - Enable the Email notification channel.
- name: task_36
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Desktop}
  - {action: click, target: black toggle switch knob}
  goals:
  - Add cycle updates to my desktop alerts
  near_goals:
  - Turn off project updates on desktop.
- name: task_37
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Desktop}
  - {action: click, target: blue toggle switch active knob, row: Issue assigned to you}
  goals:
  - No desktop alert when something gets assigned to me
  near_goals:
  - No email when something gets assigned to me
- name: task_38
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Mobile}
  - {action: click, target: black toggle switch knob, row: Project updates}
  goals:
  - Push project updates to my phone
  near_goals:
  - Push cycle updates to my phone
- name: task_39
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Mobile}
  - {action: click, target: black toggle switch knob, row: Cycle updates}
  goals:
  - I'd like cycle news on mobile
  near_goals:
  - Turn on 'Cycle updates' for the Email channel.
- name: task_40
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Email}
  - {action: click, target: black toggle switch knob, row: Comments on subscribed issues}
  goals:
  - Email me when someone comments on an issue I follow
  near_goals:
  - Email me about project updates.
- name: task_41
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Email}
  - {action: click, target: blue toggle switch active knob, row: Status changes}
  goals:
  - Too many emails about status changes, stop those
  near_goals:
  - Turn off 'Status changes' for the Mobile channel.
- name: task_42
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Email}
  - {action: click, target: blue notif email urgent toggle switch active knob}
  goals:
  - Disable instant emails for urgent issues and SLA breaches
  near_goals:
  - Send urgent emails immediately.
- name: task_43
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Email}
  - {action: click, target: blue notif email delay low toggle switch active}
  goals:
  - Low-priority mail can come at any hour, don't postpone it
  near_goals:
  - Turn off 'Send urgent immediately' for email.
- name: task_44
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: blue notif changelogs toggle switch active knob}
  goals:
  - I don't want news about new Linear features and improvements
  near_goals:
  - Subscribe me to changelogs.
- name: task_45
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: blue notif dpa toggle switch active knob}
  goals:
  - Opt out of data processing agreement notices
  near_goals:
  - Turn off both changelogs and DPA updates.
- name: task_46
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: black notif product toggle switch knob}
  goals:
  - Subscribe to Linear's other product-related communications
  near_goals:
  - Turn on project update notifications.
- name: task_47
  steps:
  - {action: click, target: Security & Access}
  - {action: hover, target: Safari on iPhone}
  - {action: click, target: Revoke access, row: Safari on iPhone}
  - {action: click, target: Revoke access}
  goals:
  - Log my iPhone out
  near_goals:
  - Revoke the session for 'Safari on iPad'.
- name: task_48
  steps:
  - {action: click, target: Security & Access}
  - {action: hover, target: Firefox on Windows}
  - {action: click, target: Revoke access, row: Firefox on Windows}
  - {action: click, target: Revoke access}
  goals:
  - I don't recognise the New York login, end it
  near_goals:
  - End the Seattle session.
- name: task_49
  steps:
  - {action: click, target: Security & Access}
  - {action: hover, target: Chrome on Linux}
  - {action: click, target: Revoke access, row: Chrome on Linux}
  - {action: click, target: Revoke access}
  goals:
  - Sign out my Linux box
  near_goals:
  - Revoke the session for 'Chrome on macOS'.
- name: task_50
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Revoke all}
  - {action: click, target: Revoke all sessions}
  goals:
  - Log out all devices but this one
  near_goals:
  - Revoke only my oldest session.
- name: task_51
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Add passkey}
  - {action: type, target: 'e.g., MacBook Pro Touch ID', value: Windows Hello}
  - {action: click, target: Register passkey}
  goals:
  - New passkey, call it "Windows Hello"
  near_goals:
  - Rename my YubiKey passkey to 'Windows Hello'.
- name: task_52
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Remove, row: YubiKey}
  - {action: click, target: Remove passkey}
  goals:
  - Delete the passkey I've used least recently
  near_goals:
  - Add a passkey named 'YubiKey 5C NFC'.
- name: task_53
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Remove, row: iPhone Face ID}
  - {action: click, target: Remove passkey}
  goals:
  - Sold my iPhone, so drop its passkey
  near_goals:
  - Remove the passkey 'MacBook Pro Touch ID'.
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
  near_goals:
  - Revoke my oldest API key
- name: task_56
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Revoke, row: Data Export}
  - {action: click, target: Revoke key}
  goals:
  - The data export script is retired; invalidate its key
  near_goals:
  - Revoke access for the Linear Exporter application.
- name: task_57
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Revoke access, row: Zapier}
  - {action: click, target: Revoke access}
  goals:
  - Deauthorize Zapier
  near_goals:
  - Authorize Zapier to access my account.
- name: task_58
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Revoke access, row: Raycast}
  - {action: click, target: Revoke access}
  goals:
  - Remove the macOS launcher app's access
  near_goals:
  - Revoke access for Notion Integration.
- name: task_59
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Revoke access, row: Linear Exporter}
  - {action: click, target: Revoke access}
  goals:
  - Cut off the app that exports to CSV and Excel
  near_goals:
  - Revoke the Data Export Script API key.
- name: task_60
  steps:
  - {action: click, target: Security & Access}
  - {action: click, target: Revoke access, row: Marker.io}
  - {action: click, target: Revoke access}
  goals:
  - The visual bug reporting tool shouldn't have access any more
  near_goals:
  - Revoke access for Marker.io and Screenful.
