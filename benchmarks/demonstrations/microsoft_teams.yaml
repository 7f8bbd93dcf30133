# Model-labelled. README.md names the application.
application: microsoft_teams
demonstrations:
- name: '1'
  steps:
  - {action: click, target: Adele Vance}
  - {action: click, target: Do not disturb}
  goals:
  - Set my status to Do not disturb.
  - Put me on DND
  - I'm presenting, so change my presence to do not disturb.
  - Change my status to "Do not disturb".
  - I need to focus, so put me on DND.
  - Switch my presence to Do not disturb.
  near_goals:
  - Set my status to Busy.
  - Set my status message to "Do not disturb"
  - Change my status to "Be right back".
  - I need to focus, so take me off DND.
  - Switch my presence to Do not disturb and mute all notifications.
- name: '2'
  steps:
  - {action: click, target: Adele Vance}
  - {action: click, target: Appear away}
  goals:
  - Set my status to Appear away.
  - Make it look like I'm away
  - Click my avatar and choose Appear away.
  - Change my status to "Appear away".
  - I'm stepping out, so show me as away.
  - Use Appear away as my availability.
  near_goals:
  - Set my status to Appear offline.
  - Show me as available
  - Change my status to "Appear offline".
  - I'm stepping out, so show me as away and set a status message.
  - Use Appear away as my display name.
- name: '3'
  steps:
  - {action: hover, target: 'Adele Vance 2:30 PM Done! Build should be green now.'}
  - {action: click, target: ⋯, row: Adele Vance}
  - {action: click, target: 🗑 Delete}
  goals:
  - Delete my message "Done! Build should be green now. Can you verify?"
  - Unsend my last message to Alex
  - remove what I wrote Alex at 2:30 PM about the build
  - Delete the message I sent at 2:30 PM saying the build should be green.
  - The build is still failing, so remove my "Done! Build should be green now" message.
  - Get rid of my chat message asking "Can you verify?".
  near_goals:
  - Pin my message "Done! Build should be green now. Can you verify?"
  - remove what I wrote Alex about the postcss config
  - Edit the message I sent at 2:30 PM saying the build should be green.
  - The build is still failing, so remove my "Sounds good, I'll push the fix now" message.
  - Get rid of the whole chat containing "Can you verify?".
- name: '4'
  steps:
  - {action: hover, target: 'Alex Wilber 10:35 AM You''re a lifesaver! Let me know'}
  - {action: click, target: ⋯, row: lifesaver}
  - {action: click, target: 📌 Pin}
  goals:
  - Pin Alex Wilber's "You're a lifesaver!" message.
  - In my chat with Alex, pin where he calls me a lifesaver
  - pin Alex's 10:35 AM message
  - Pin the message "You're a lifesaver! Let me know when it's pushed."
  - Keep Alex's 10:35 AM message pinned in our chat.
  - Find where Alex Wilber calls me a lifesaver and pin that message.
  near_goals:
  - Save Alex Wilber's "You're a lifesaver!" message.
  - pin Alex's 10:08 AM message
  - Unpin the message "You're a lifesaver! Let me know when it's pushed."
  - Keep Alex's 2:45 PM message pinned in our chat.
  - Find where Alex Wilber calls me a lifesaver and forward that message.
- name: '5'
  steps:
  - {action: hover, target: 'Alex Wilber 2:00 PM That works. Also, I noticed the'}
  - {action: click, target: ⋯, row: API docs}
  - {action: click, target: 💾 Save this message}
  goals:
  - Save Alex Wilber's message about the API docs needing an update.
  - Bookmark what Alex said about the API docs
  - I'll need Alex's 2:00 PM message later, save it.
  - Save the message in which Alex Wilber says the API docs need an update.
  - Bookmark Alex's 2:00 PM message.
  - So I don't forget, add Alex's note about the API docs to my saved messages.
  near_goals:
  - Pin Alex Wilber's message about the API docs needing an update.
  - Bookmark what Alex said about the failing build
  - Pin the message in which Alex Wilber says the API docs need an update.
  - Bookmark Alex's 10:35 AM message.
  - So I don't forget, remove Alex's note about the API docs from my saved messages.
- name: '6'
  steps:
  - {action: click, target: Add reaction, row: '2:45 PM'}
  - {action: click, target: ❤️}
  goals:
  - React with ❤️ to "Sounds good, I'll push the fix now."
  - Heart Alex's latest chat message
  - give Alex's 2:45 PM message a heart
  - Add a ❤️ reaction to Alex Wilber's message "Sounds good, I'll push the fix now."
  - Put a heart on Alex's 2:45 PM message.
  - Alex says he'll push the fix now; give that message a heart.
  near_goals:
  - React with 😂 to "Sounds good, I'll push the fix now."
  - Heart Alex's first chat message
  - Add a 👍 reaction to Alex Wilber's message "Sounds good, I'll push the fix now."
  - Put a heart on Alex's 2:00 PM message.
  - Alex says he'll push the fix now; take my heart off that message.
- name: '7'
  steps:
  - {action: click, target: ❤️ 1}
  goals:
  - Remove my ❤️ reaction from "You're a lifesaver!"
  - Take back the heart I gave Alex's 10:35 message
  - un-heart the lifesaver message
  near_goals:
  - Add a ❤️ reaction to "You're a lifesaver!"
  - Take back the thumbs up I gave Alex's 2:45 message
- name: '8'
  steps:
  - {action: click, target: ⚙ Settings}
  - {action: click, target: Privacy}
  - {action: check, target: Let others know when you've read their messages, value: 'off'}
  goals:
  - Turn off read receipts.
  - Don't let people see when I've read their messages
  - 'privacy: read receipts off'
  - In the Privacy settings, disable Read receipts.
  - Stop letting others know when I've read their messages.
  - I don't want to send read confirmations any more.
  near_goals:
  - Turn on read receipts.
  - Don't let people see whether I'm available
  - In the Privacy settings, enable Read receipts.
  - Stop letting others know when I'm typing a message.
  - I don't want to send read confirmations or show my status any more.
- name: '9'
  steps:
  - {action: click, target: ⚙ Settings}
  - {action: click, target: Notifications}
  - {action: check, target: Turn off all notifications temporarily, value: 'on'}
  goals:
  - Turn on Mute all notifications.
  - Silence every Teams alert for now
  - I need to focus, mute all notifications
  - Enable "Mute all notifications" in Settings.
  - I'm about to present, so silence every notification for now.
  - Temporarily turn off all my notifications.
  near_goals:
  - Enable quiet hours.
  - Unmute my Teams alerts
  - Disable "Mute all notifications" in Settings.
  - I'm about to present, so silence channel notifications only for now.
  - Mark as read all my notifications.
- name: '10'
  steps:
  - {action: click, target: ⚙ Settings}
  - {action: click, target: Notifications}
  - {action: check, target: Play a sound when you receive a notification, value: 'off'}
  goals:
  - Turn off Play sounds in notification settings.
  - Stop the ding when an alert comes in
  - notification sounds off
  - Disable the "Play sounds" notification setting.
  - Stop playing a sound when I get a notification.
  - The pings are distracting, so switch off notification sounds.
  near_goals:
  - Turn off Show badge count in notification settings.
  - notification sounds on
  - Enable the "Play sounds" notification setting.
  - Stop showing a preview when I get a notification.
  - The pings are distracting, so switch off notification sounds and enable quiet hours.
- name: '11'
  steps:
  - {action: click, target: ⚙ Settings}
  - {action: click, target: Appearance}
  - {action: click, target: Dark}
  goals:
  - Switch the theme to Dark.
  - The screen's too bright, use night colours
  - dark mode
  - Under Appearance, choose the Dark theme.
  - My eyes are tired, so turn on dark mode.
  - Give Teams the dark colour scheme.
  near_goals:
  - Switch the theme to Light.
  - high contrast mode
  - Under Appearance, choose the High contrast theme.
  - My eyes are tired, so turn off dark mode.
  - Give Teams the dark colour scheme and compact spacing.
- name: '12'
  steps:
  - {action: click, target: ⚙ Settings}
  - {action: click, target: Appearance}
  - {action: select, target: Control spacing between messages, value: Compact}
  goals:
  - Set View density to Compact.
  - Tighten the spacing between messages
  - Settings > Appearance > density Compact
  - Change the View density setting to Compact.
  - Make the spacing between messages compact.
  - I want more messages on screen, so switch to the compact layout.
  near_goals:
  - Set View density to Comfortable.
  - Make the message font smaller
  - Change the View density setting to Comfortable.
  - Make the font size of messages compact.
  - I want more messages on screen, so switch to the compact layout and the dark theme.
- name: '13'
  steps:
  - {action: click, target: 🔔 Activity 6}
  - {action: click, target: ✓}
  goals:
  - Mark all activity as read.
  - Clear the unread badge on my activity feed
  - Open Activity and click the check mark.
  - Mark everything in my Activity feed as read.
  - I've caught up, so set all my activity notifications to read.
  - Flag all six activity alerts as read.
  near_goals:
  - Mark all chats as read.
  - Delete everything in my activity feed
  - Mark everything in my Activity feed as unread.
  - I've caught up, so delete all my activity notifications.
  - Flag only the first activity alert as read.
- name: '14'
  steps:
  - {action: type, target: Type a new message, value: Staging is green again}
  - {action: press, target: Type a new message, value: Enter}
  goals:
  - Send "Staging is green again" to Alex Wilber.
  - Tell Alex Staging is green again
  - 'dm Alex: Staging is green again'
  - Send the message "Staging is green again" in the open chat.
  - In the current one-on-one conversation, write 'Staging is green again'.
  - The build recovered, so post Staging is green again as a new message in this chat.
  near_goals:
  - Send "Staging is green again" to Lee Gu.
  - Post Staging is green again in the DevOps channel
  - Send the message "Staging is red again" in the open chat.
  - In the General channel, write 'Staging is green again'.
  - The build recovered, so edit my last message in this chat to Staging is green again.
- name: '15'
  steps:
  - {action: click, target: 'LP Lunch Plans Diego: How about Thai food? 11:45 AM'}
  - {action: type, target: Type a new message, value: Thai works for me}
  - {action: press, target: Type a new message, value: Enter}
  goals:
  - Send "Thai works for me" in the Lunch Plans chat.
  - Answer the lunch group with Thai works for me
  - Diego suggested a place in Lunch Plans; reply 'Thai works for me' there.
  - In the Lunch Plans chat, send the message 'Thai works for me'.
  - Answer "Thai works for me" in the group where Diego suggested Thai food.
  - 'Tell the lunch group: Thai works for me'
  near_goals:
  - Send "Thai works for me" in the Sprint Planning chat.
  - Answer the lunch group with Pizza works for me
  - In the Project Kickoff chat, send the message 'Thai works for me'.
  - Answer "Sushi works for me" in the group where Diego suggested Thai food.
  - 'Tell Diego privately: Thai works for me'
- name: '16'
  steps:
  - {action: click, target: 👥 Teams}
  - {action: click, target: '# Campaigns'}
  - {action: type, target: 'Message # Campaigns', value: Spring ads go live Monday}
  - {action: press, target: 'Message # Campaigns', value: Enter}
  goals:
  - Post "Spring ads go live Monday" in Marketing's Campaigns channel.
  - 'Let #Campaigns know: Spring ads go live Monday'
  - 'campaigns channel, new post: Spring ads go live Monday'
  - In the Campaigns channel, post the message "Spring ads go live Monday".
  - 'Announce ''Spring ads go live Monday'' in #Campaigns.'
  - Let the Campaigns channel know by writing Spring ads go live Monday there.
  near_goals:
  - Post "Spring ads go live Monday" in Marketing's Social Media channel.
  - Create a channel called Spring ads go live Monday
  - In the General channel, post the message "Spring ads go live Monday".
  - 'Announce ''Spring ads go live Friday'' in #Campaigns.'
  - Let the Campaigns channel know by writing Spring ads go live Monday there and pinning it.
- name: '17'
  steps:
  - {action: click, target: 👥 Teams}
  - {action: click, target: '3 replies from Pradeep Gupta, Adele Vance and 1 more'}
  - {action: type, target: Reply..., value: 'Nice progress, thanks all'}
  - {action: press, target: Reply..., value: Enter}
  goals:
  - Reply "Nice progress, thanks all" to the API Refactor Update post.
  - In the thread under Alex's refactor update in Engineering, say Nice progress, thanks all
  - API refactor thread -> Nice progress, thanks all
  - Reply "Nice progress, thanks all" to the channel post that has 3 replies.
  - In the thread where Pradeep Gupta and I replied, add 'Nice progress, thanks all'.
  - Write Nice progress, thanks all as an answer in the channel thread with Pradeep's reply.
  near_goals:
  - Reply "Nice progress, thanks all" to the Server Maintenance Tonight post.
  - Start a new post in Engineering General saying Nice progress, thanks all
  - Reply "Nice progress, thanks all" to the channel post that has 5 replies.
  - In the thread where Pradeep Gupta and I replied, add 'Slow progress, thanks all'.
  - Write Nice progress, thanks all as a new post below the channel thread with Pradeep's reply.
- name: '18'
  steps:
  - {action: click, target: 👥 Teams}
  - {action: click, target: Create team}
  - {action: type, target: Enter team name, value: Customer Care}
  - {action: type, target: Describe the team, value: Support escalations}
  - {action: click, target: Create}
  goals:
  - Create a team "Customer Care" with description "Support escalations".
  - Set up a Customer Care team, described as Support escalations
  - 'new team: Customer Care (about: Support escalations)'
  - Create a new team named "Customer Care" whose description is "Support escalations".
  - Set up a Customer Care team and describe it as Support escalations.
  - We need a team described as 'Support escalations'; start one called 'Customer Care'.
  near_goals:
  - Create a channel "Customer Care" with description "Support escalations".
  - Set up a Support escalations team, described as Customer Care
  - Create a new team named "Support escalations" whose description is "Customer Care".
  - Set up a Customer Care channel and describe it as Support escalations.
  - We need a team described as 'Support escalations'; start one called 'Customer Success'.
- name: '19'
  steps:
  - {action: click, target: 👥 Teams}
  - {action: click, target: '+ Add a channel #1'}
  - {action: type, target: Enter channel name, value: Webinars}
  - {action: click, target: Create}
  goals:
  - Add a channel "Webinars" to Contoso Engineering.
  - The engineering team needs a Webinars channel
  - new eng channel Webinars
  - In Contoso Engineering, add a new channel named Webinars.
  - The Contoso Engineering team needs a "Webinars" channel; please create it.
  - Set up a channel called 'Webinars' under the engineering team.
  near_goals:
  - Add a channel "Webinars" to Marketing.
  - new team Webinars
  - In Marketing, add a new channel named Webinars.
  - The Contoso Engineering team needs a "Workshops" channel; please create it.
  - Delete the channel called 'Webinars' under the engineering team.
- name: '20'
  steps:
  - {action: click, target: 👥 Teams}
  - {action: click, target: '+ Add a channel #1'}
  - {action: type, target: Enter channel name, value: Prototypes}
  - {action: type, target: Describe the channel, value: Early clickable drafts}
  - {action: click, target: Create}
  goals:
  - Add a channel "Prototypes" with description "Early clickable drafts" to Contoso Engineering.
  - Give Engineering a Prototypes channel, described as Early clickable drafts
  - 'Contoso Engineering: channel Prototypes, description Early clickable drafts'
  - In Contoso Engineering, create the channel "Prototypes" and give it the description "Early clickable drafts".
  - Set up a channel described as 'Early clickable drafts' for the engineering team, named Prototypes.
  - Contoso Engineering needs a new Prototypes channel with the blurb Early clickable drafts.
  near_goals:
  - Add a channel "Prototypes" with description "Early clickable drafts" to Product Design.
  - Give Engineering a Prototypes channel, described as Final drafts
  - In Contoso Engineering, create the channel "Prototypes" and give it the description "Final clickable drafts".
  - Set up a channel described as 'Early clickable drafts' for the marketing team, named Prototypes.
  - Contoso Engineering needs a new private Prototypes channel with the blurb Early clickable drafts.
- name: '21'
  steps:
  - {action: click, target: ⚙ Settings}
  - {action: type, target: Job title, value: Marketing Director}
  - {action: click, target: Save changes}
  goals:
  - Change my job title to "Marketing Director".
  - I got promoted to Marketing Director, update my profile
  - title = Marketing Director
  - In my profile settings, set Job title to Marketing Director.
  - I was promoted, so list my position as 'Marketing Director'.
  - My profile should show "Marketing Director" as my role.
  near_goals:
  - Change my display name to "Marketing Director".
  - title = Sales Director
  - In my profile settings, set Display name to Marketing Director.
  - I was promoted, so list my position as 'Marketing Manager'.
  - Megan's profile should show "Marketing Director" as her role.
- name: '22'
  steps:
  - {action: click, target: ⚙ Settings}
  - {action: type, target: e.g. Working from home, value: At the dentist until 2}
  - {action: click, target: Save changes}
  goals:
  - Set my status message to "At the dentist until 2".
  - Show At the dentist until 2 on my profile card
  - 'status note: At the dentist until 2'
  - Change my Status message to 'At the dentist until 2'.
  - Show the note "At the dentist until 2" on my profile card.
  - I have an appointment, so save At the dentist until 2 as my status note.
  near_goals:
  - Send "At the dentist until 2" to Alex Wilber.
  - Set my status message to At the dentist until 2 and appear away
  - Change my Status message to 'At the dentist until 3'.
  - Remove the note "At the dentist until 2" from my profile card.
  - I have an appointment, so send At the dentist until 2 as a chat message.
- name: '24'
  steps:
  - {action: click, target: Adele Vance}
  - {action: click, target: Busy}
  - {action: click, target: 'Megan Bowen Megan Bowen Sure, I''ll send over the handbook.'}
  - {action: type, target: Type a new message, value: Will read it tonight}
  - {action: press, target: Type a new message, value: Enter}
  goals:
  - Set my status to Busy and send "Will read it tonight" to Megan Bowen.
  - Tell Megan Will read it tonight, and show me as busy
  - go busy, then dm Megan 'Will read it tonight'
  - Send Megan Bowen the message "Will read it tonight" and change my status to Busy.
  - Show me as busy, then answer Megan about the handbook with 'Will read it tonight'.
  - 'I''m swamped: switch my presence to Busy and tell Megan Will read it tonight.'
  near_goals:
  - Set my status to Be right back and send "Will read it tonight" to Megan Bowen.
  - Tell Megan Will read it tonight
  - Send Alex Wilber the message "Will read it tonight" and change my status to Busy.
  - Show me as away, then answer Megan about the handbook with 'Will read it tonight'.
  - 'I''m swamped: switch my presence to Busy and tell Megan Will read it tomorrow.'
- name: '25'
  steps:
  - {action: click, target: ⚙ Settings}
  - {action: click, target: Notifications}
  - {action: check, target: Show a preview of messages in notifications, value: 'off'}
  - {action: check, target: Silence notifications during a specific time period, value: 'on'}
  goals:
  - In notifications, turn off message previews and enable quiet hours.
  - Keep message text out of my alerts and switch quiet hours on
  - quiet hours on, notification previews off
  - Turn on Quiet hours and turn off "Show message previews".
  - Hide message previews in my notifications and activate quiet hours.
  - I don't want notifications to preview messages, and I'd like quiet hours switched on.
  near_goals:
  - In notifications, turn on message previews and disable quiet hours.
  - quiet hours on, notification previews off, sounds off
  - Turn off Quiet hours and turn on "Show message previews".
  - Mute the sounds of my notifications and activate quiet hours.
  - I don't want notifications to preview messages, and I'd like quiet hours switched on from 6 PM to 9 AM.
- name: '26'
  kind: compares
  steps:
  - {action: click, target: 'PK Project Kickoff Henrietta: I''ve updated the timeline. 1:00 PM'}
  - {action: type, target: Type a new message, value: Catching up now}
  - {action: press, target: Type a new message, value: Enter}
  goals:
  - Send "Catching up now" in the chat with the most unread messages.
  - Wherever I have the biggest unread chat count, write Catching up now
  - One chat has more than two unread. Say 'Catching up now' there.
  near_goals:
  - Send "Catching up now" in the chat with the fewest unread messages.
  - Write Catching up now in my oldest chat
- name: '27'
  kind: every
  steps:
  - {action: click, target: ⚙ Settings}
  - {action: click, target: Privacy}
  - {action: check, target: Let others know when you've read their messages, value: 'off'}
  - {action: check, target: 'Allow others to see when you''re available, away, or busy', value: 'off'}
  goals:
  - Turn off every switch in Privacy settings.
  - Disable all the privacy page's sharing options
  - 'privacy toggles: all off'
  near_goals:
  - Turn on every switch in Privacy settings.
  - 'notification toggles: all off'
- name: '28'
  kind: visit
  steps:
  - {action: click, target: Unread}
  goals:
  - Filter chats to Unread.
  - Show only conversations I haven't read
  - unread chats
  - Apply the Unread filter to my chat list.
  - Show only the conversations I haven't read yet.
  - I want to see just my unread chats.
  near_goals:
  - Filter chats to Muted.
  - Mark my conversations as unread
  - Apply the Muted filter to my chat list.
  - Show only the conversations I have already read.
  - I want to delete just my unread chats.
- name: '29'
  kind: visit
  steps:
  - {action: click, target: 🔔 Activity 6}
  - {action: click, target: Mentions}
  goals:
  - Show Mentions in Activity.
  - Let me see where people tagged me
  - open my @mentions
  - Open Activity and switch to the Mentions tab.
  - Show me where people have @mentioned me.
  - Narrow my activity feed to mentions.
  near_goals:
  - Mark the Mentions in Activity as read.
  - open my call history
  - Open Activity and switch to the Replies tab.
  - Stop notifying me when people have @mentioned me.
  - Narrow my activity feed to mentions and mark them as read.
- name: '30'
  kind: visit
  steps:
  - {action: click, target: 📁 Files}
  goals:
  - Open Files.
  - Show the list of shared documents
  - go to the Files section
  - Go to the Files section.
  - Show me my files in Teams.
  - I'd like to browse my documents, so bring up Files.
  near_goals:
  - Open Calls.
  - Upload a document to Files
  - Go to the Calendar section.
  - Share my files in Teams.
  - I'd like to browse my documents, so bring up Files and download the newest one.
- name: '31'
  kind: question
  steps:
  - {action: click, target: 'LP Lunch Plans Diego: How about Thai food? 11:45 AM'}
  goals:
  - What food did Diego suggest in Lunch Plans?
  - Which cuisine did Diego last propose for lunch?
  answer: Thai
