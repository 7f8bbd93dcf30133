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
  near_goals:
  - Set my status to Busy.
  - Set my status message to "Do not disturb"
- name: '2'
  steps:
  - {action: click, target: Adele Vance}
  - {action: click, target: Appear away}
  goals:
  - Set my status to Appear away.
  - Make it look like I'm away
  - Click my avatar and choose Appear away.
  near_goals:
  - Set my status to Appear offline.
  - Show me as available
- name: '3'
  steps:
  - {action: hover, target: 'Adele Vance 2:30 PM Done! Build should be green now.'}
  - {action: click, target: ⋯, row: Adele Vance}
  - {action: click, target: 🗑 Delete}
  goals:
  - Delete my message "Done! Build should be green now. Can you verify?"
  - Unsend my last message to Alex
  - remove what I wrote Alex at 2:30 PM about the build
  near_goals:
  - Pin my message "Done! Build should be green now. Can you verify?"
  - remove what I wrote Alex about the postcss config
- name: '4'
  steps:
  - {action: hover, target: 'Alex Wilber 10:35 AM You''re a lifesaver! Let me know'}
  - {action: click, target: ⋯, row: lifesaver}
  - {action: click, target: 📌 Pin}
  goals:
  - Pin Alex Wilber's "You're a lifesaver!" message.
  - In my chat with Alex, pin where he calls me a lifesaver
  - pin Alex's 10:35 AM message
  near_goals:
  - Save Alex Wilber's "You're a lifesaver!" message.
  - pin Alex's 10:08 AM message
- name: '5'
  steps:
  - {action: hover, target: 'Alex Wilber 2:00 PM That works. Also, I noticed the'}
  - {action: click, target: ⋯, row: API docs}
  - {action: click, target: 💾 Save this message}
  goals:
  - Save Alex Wilber's message about the API docs needing an update.
  - Bookmark what Alex said about the API docs
  - I'll need Alex's 2:00 PM message later, save it.
  near_goals:
  - Pin Alex Wilber's message about the API docs needing an update.
  - Bookmark what Alex said about the failing build
- name: '6'
  steps:
  - {action: click, target: Add reaction, row: '2:45 PM'}
  - {action: click, target: ❤️}
  goals:
  - React with ❤️ to "Sounds good, I'll push the fix now."
  - Heart Alex's latest chat message
  - give Alex's 2:45 PM message a heart
  near_goals:
  - React with 😂 to "Sounds good, I'll push the fix now."
  - Heart Alex's first chat message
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
  near_goals:
  - Turn on read receipts.
  - Don't let people see whether I'm available
- name: '9'
  steps:
  - {action: click, target: ⚙ Settings}
  - {action: click, target: Notifications}
  - {action: check, target: Turn off all notifications temporarily, value: 'on'}
  goals:
  - Turn on Mute all notifications.
  - Silence every Teams alert for now
  - I need to focus, mute all notifications
  near_goals:
  - Enable quiet hours.
  - Unmute my Teams alerts
- name: '10'
  steps:
  - {action: click, target: ⚙ Settings}
  - {action: click, target: Notifications}
  - {action: check, target: Play a sound when you receive a notification, value: 'off'}
  goals:
  - Turn off Play sounds in notification settings.
  - Stop the ding when an alert comes in
  - notification sounds off
  near_goals:
  - Turn off Show badge count in notification settings.
  - notification sounds on
- name: '11'
  steps:
  - {action: click, target: ⚙ Settings}
  - {action: click, target: Appearance}
  - {action: click, target: Dark}
  goals:
  - Switch the theme to Dark.
  - The screen's too bright, use night colours
  - dark mode
  near_goals:
  - Switch the theme to Light.
  - high contrast mode
- name: '12'
  steps:
  - {action: click, target: ⚙ Settings}
  - {action: click, target: Appearance}
  - {action: select, target: Control spacing between messages, value: Compact}
  goals:
  - Set View density to Compact.
  - Tighten the spacing between messages
  - Settings > Appearance > density Compact
  near_goals:
  - Set View density to Comfortable.
  - Make the message font smaller
- name: '13'
  steps:
  - {action: click, target: 🔔 Activity 6}
  - {action: click, target: ✓}
  goals:
  - Mark all activity as read.
  - Clear the unread badge on my activity feed
  - Open Activity and click the check mark.
  near_goals:
  - Mark all chats as read.
  - Delete everything in my activity feed
- name: '14'
  steps:
  - {action: type, target: Type a new message, value: Staging is green again}
  - {action: press, target: Type a new message, value: Enter}
  goals:
  - Send "Staging is green again" to Alex Wilber.
  - Tell Alex Staging is green again
  - 'dm Alex: Staging is green again'
  near_goals:
  - Send "Staging is green again" to Lee Gu.
  - Post Staging is green again in the DevOps channel
- name: '15'
  steps:
  - {action: click, target: 'LP Lunch Plans Diego: How about Thai food? 11:45 AM'}
  - {action: type, target: Type a new message, value: Thai works for me}
  - {action: press, target: Type a new message, value: Enter}
  goals:
  - Send "Thai works for me" in the Lunch Plans chat.
  - Answer the lunch group with Thai works for me
  - Diego suggested a place in Lunch Plans; reply 'Thai works for me' there.
  near_goals:
  - Send "Thai works for me" in the Sprint Planning chat.
  - Answer the lunch group with Pizza works for me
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
  near_goals:
  - Post "Spring ads go live Monday" in Marketing's Social Media channel.
  - Create a channel called Spring ads go live Monday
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
  near_goals:
  - Reply "Nice progress, thanks all" to the Server Maintenance Tonight post.
  - Start a new post in Engineering General saying Nice progress, thanks all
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
  near_goals:
  - Create a channel "Customer Care" with description "Support escalations".
  - Set up a Support escalations team, described as Customer Care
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
  near_goals:
  - Add a channel "Webinars" to Marketing.
  - new team Webinars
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
  near_goals:
  - Add a channel "Prototypes" with description "Early clickable drafts" to Product Design.
  - Give Engineering a Prototypes channel, described as Final drafts
- name: '21'
  steps:
  - {action: click, target: ⚙ Settings}
  - {action: type, target: Job title, value: Marketing Director}
  - {action: click, target: Save changes}
  goals:
  - Change my job title to "Marketing Director".
  - I got promoted to Marketing Director, update my profile
  - title = Marketing Director
  near_goals:
  - Change my display name to "Marketing Director".
  - title = Sales Director
- name: '22'
  steps:
  - {action: click, target: ⚙ Settings}
  - {action: type, target: e.g. Working from home, value: At the dentist until 2}
  - {action: click, target: Save changes}
  goals:
  - Set my status message to "At the dentist until 2".
  - Show At the dentist until 2 on my profile card
  - 'status note: At the dentist until 2'
  near_goals:
  - Send "At the dentist until 2" to Alex Wilber.
  - Set my status message to At the dentist until 2 and appear away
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
  near_goals:
  - Set my status to Be right back and send "Will read it tonight" to Megan Bowen.
  - Tell Megan Will read it tonight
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
  near_goals:
  - In notifications, turn on message previews and disable quiet hours.
  - quiet hours on, notification previews off, sounds off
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
  near_goals:
  - Filter chats to Muted.
  - Mark my conversations as unread
- name: '29'
  kind: visit
  steps:
  - {action: click, target: 🔔 Activity 6}
  - {action: click, target: Mentions}
  goals:
  - Show Mentions in Activity.
  - Let me see where people tagged me
  - open my @mentions
  near_goals:
  - Mark the Mentions in Activity as read.
  - open my call history
- name: '30'
  kind: visit
  steps:
  - {action: click, target: 📁 Files}
  goals:
  - Open Files.
  - Show the list of shared documents
  - go to the Files section
  near_goals:
  - Open Calls.
  - Upload a document to Files
- name: '31'
  kind: question
  steps:
  - {action: click, target: 'LP Lunch Plans Diego: How about Thai food? 11:45 AM'}
  goals:
  - What food did Diego suggest in Lunch Plans?
  - Which cuisine did Diego last propose for lunch?
  answer: Thai
