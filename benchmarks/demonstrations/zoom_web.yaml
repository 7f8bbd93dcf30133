# Model-labelled. README.md names the application.
application: zoom_web
demonstrations:
- name: '1'
  steps:
  - {action: click, target: Profile}
  - {action: click, target: Busy}
  goals:
  - Set my status to Busy.
  - Show others that I'm busy
  - Click Profile and choose Busy
  - Change my status to Busy from the profile menu.
  - I have a deadline, so show me as busy.
  - Mark my presence as Busy.
  near_goals:
  - Set my status to Away.
  - Show others that I'm available
  - Change my status to Away from the profile menu.
  - I have a deadline, so stop showing me as busy.
  - Mark my presence as Busy and turn off notifications.
- name: '2'
  steps:
  - {action: click, target: Profile}
  - {action: click, target: Do Not Disturb}
  goals:
  - Set my status to Do Not Disturb.
  - I need to focus, put me on DND
  - 'presence: do not disturb'
  - Choose Do Not Disturb as my status.
  - I need to focus, so turn on Do Not Disturb.
  - Switch my availability to DND.
  near_goals:
  - Set my status to Busy.
  - Turn Do Not Disturb off
  - Choose Busy as my status.
  - I need to focus, so turn off Do Not Disturb.
  - Switch my availability to DND and cancel my next meeting.
- name: '3'
  steps:
  - {action: click, target: Profile}
  - {action: click, target: Appear Offline}
  goals:
  - Set my status to Appear Offline.
  - Make me look offline to my contacts
  - go invisible
  - Change my profile status to Appear Offline.
  - Make me look offline to my contacts.
  - I don't want to be seen, so show me as offline.
  near_goals:
  - Sign me out.
  - Make me look away to my contacts
  - Change my profile status to Do Not Disturb.
  - Make me look online to my contacts.
  - I don't want to be seen, so sign me out.
- name: '4'
  steps:
  - {action: click, target: rounded transition colors text xoom gray hover dark}
  - {action: click, target: 'blue flex items center rounded full cursor pointer #2'}
  goals:
  - Turn off Desktop Notifications.
  - No more pop-up alerts on my computer
  - In settings, switch desktop notifications off
  - In Settings, switch Desktop Notifications off.
  - Stop sending push alerts to my desktop.
  - The pop-ups distract me, so disable desktop notifications.
  near_goals:
  - Turn off Email Notifications.
  - Turn on pop-up alerts on my computer
  - In Settings, switch Desktop Notifications on.
  - Stop sending email alerts to my inbox.
  - The pop-ups distract me, so disable desktop and email notifications.
- name: '5'
  steps:
  - {action: click, target: rounded transition colors text xoom gray hover dark}
  - {action: click, target: 'blue flex items center rounded full cursor pointer #1'}
  goals:
  - Turn off Email Notifications.
  - Stop emailing me alerts
  - My inbox is flooded, disable the notification emails
  - In Settings, switch Email Notifications off.
  - I want to stop receiving notifications by email.
  - My inbox is full, so disable the email alerts.
  near_goals:
  - Turn off Desktop Notifications.
  - Start emailing me alerts
  - In Settings, switch Desktop Notifications off.
  - I want to start receiving notifications by email.
  - My inbox is full, so disable the email alerts and change my email address.
- name: '6'
  steps:
  - {action: click, target: rounded transition colors text xoom gray hover dark}
  - {action: check, target: Enable HD Video, value: 'off'}
  goals:
  - Disable HD Video.
  - My connection is slow, so stop using high definition
  - 'settings: HD off'
  - Uncheck Enable HD Video in the settings.
  - My connection is slow, so turn off high-definition video.
  - Stop using HD for my camera.
  near_goals:
  - Enable HD Video.
  - Turn my camera off for all meetings
  - Check Enable HD Video in the settings.
  - My connection is slow, so turn off host video.
  - Stop using HD for my camera and switch the speakers to Headphones.
- name: '7'
  steps:
  - {action: click, target: rounded transition colors text xoom gray hover dark}
  - {action: select, target: Microphone, value: External Microphone (USB)}
  goals:
  - Set the microphone to External Microphone (USB).
  - Use my USB mic
  - Switch audio input to the external one
  - Under Audio & Video, choose External Microphone (USB) as the microphone.
  - Use my external USB mic for audio input.
  - I bought a USB microphone, so switch to it.
  near_goals:
  - Set the speakers to Headphones.
  - Use the built-in mic
  - Under Audio & Video, choose the built-in one as the microphone.
  - Use my external USB speakers for audio output.
  - I bought a USB microphone, so switch to it and turn off HD video.
- name: '8'
  steps:
  - {action: click, target: rounded transition colors text xoom gray hover dark}
  - {action: select, target: Speakers, value: Headphones}
  goals:
  - Set Speakers to Headphones.
  - Play call audio through my headphones
  - 'audio output: headphones'
  - In Settings, choose Headphones for Speakers.
  - Play meeting sound through my headphones.
  - The office is crowded, so switch the audio output to Headphones.
  near_goals:
  - Set Speakers to the built-in default.
  - Use my headphones and the USB mic
  - In Settings, choose Headphones for Microphone.
  - Play meeting sound through my built-in speakers.
  - The office is crowded, so switch the audio output away from Headphones.
- name: '9'
  steps:
  - {action: click, target: Meetings}
  - {action: hover, target: '10:00 AM Jan 2 Weekly Team Sync ID: 123 456'}
  - {action: click, target: Delete}
  goals:
  - Delete the Weekly Team Sync meeting.
  - Call off the 10 AM meeting on Jan 2
  - Remove meeting 123 456 7890 from my schedule
  - Delete "Weekly Team Sync" from my meetings.
  - Cancel the 10:00 AM team sync on Jan 2.
  - Remove the meeting with ID 123 456 7890.
  near_goals:
  - Start the Weekly Team Sync meeting.
  - Call off the project kickoff
  - Delete "Project Kickoff" from my meetings.
  - Reschedule the 10:00 AM team sync on Jan 2.
  - Remove the recording with ID 123 456 7890.
- name: '10'
  steps:
  - {action: click, target: Contacts}
  - {action: hover, target: John Wick}
  - {action: click, target: Toggle favorite}
  goals:
  - Add John Wick to my favorites.
  - Star the contact john@continental.com
  - favourite John in Contacts
  - Mark the contact John Wick as a favorite.
  - Star john@continental.com in my contacts.
  - I call John Wick a lot, so put him among my favorites.
  near_goals:
  - Delete John Wick from my contacts.
  - Star Tony Stark
  - Mark the contact Tony Stark as a favorite.
  - Unstar john@continental.com in my contacts.
  - I call John Wick a lot, so start a meeting with him.
- name: '11'
  steps:
  - {action: click, target: Contacts}
  - {action: hover, target: Sarah Connor}
  - {action: click, target: Toggle favorite}
  goals:
  - Mark Sarah Connor as a favorite.
  - I call Sarah a lot, so star her
  - In Contacts, hover over Sarah Connor and click the favorite icon
  near_goals:
  - Remove Sarah Connor from my favorites.
  - Send Sarah an email
- name: '12'
  steps:
  - {action: click, target: Contacts}
  - {action: click, target: Add Contact}
  - {action: type, target: Name, value: Maya Lindqvist}
  - {action: type, target: Email, value: maya@northwind.se}
  - {action: click, target: Add}
  goals:
  - Add the contact Maya Lindqvist, maya@northwind.se.
  - Put "Maya Lindqvist" in my address book with the email "maya@northwind.se"
  - Just met Maya Lindqvist (maya@northwind.se), save her details
  - Add a contact with the name Maya Lindqvist and the email maya@northwind.se.
  - Save maya@northwind.se in my address book as 'Maya Lindqvist'.
  - Maya Lindqvist (maya@northwind.se) is our new supplier, so create a contact for her.
  near_goals:
  - Add Maya Lindqvist, maya@northwind.se, and make her a favorite.
  - Change my profile to Maya Lindqvist, maya@northwind.se
  - Add a contact with the name Maya Lindgren and the email maya@northwind.se.
  - Save maya@northwind.se in my address book as 'Maya Lindqvist' and star her.
  - Maya Lindqvist (maya@northwind.se) is our new supplier, so create a meeting for her.
- name: '13'
  steps:
  - {action: click, target: rounded transition colors text xoom gray hover dark}
  - {action: click, target: Edit Profile}
  - {action: type, target: Name, value: Dana Whitfield}
  - {action: click, target: Save}
  goals:
  - Change my profile name to "Dana Whitfield".
  - I should show up as Dana Whitfield
  - rename me Dana Whitfield
  - Edit my profile and set the name to Dana Whitfield.
  - Rename me from Admin User to 'Dana Whitfield'.
  - Use "Dana Whitfield" as my display name.
  near_goals:
  - Add a contact named "Dana Whitfield".
  - I should show up as Dana White
  - Edit my profile and set the name to Dana Whitman.
  - Rename me from 'Dana Whitfield' to Admin User.
  - Use "Dana Whitfield" as my new contact's name.
- name: '14'
  steps:
  - {action: click, target: rounded transition colors text xoom gray hover dark}
  - {action: click, target: Edit Profile}
  - {action: type, target: Email, value: ops@example.com}
  - {action: click, target: Save}
  goals:
  - Change my profile email to ops@example.com.
  - Use "ops@example.com" as my account's address
  - 'Edit Profile: email ops@example.com, then save'
  - Edit my profile so that the email is ops@example.com.
  - Replace my account address admin@example.com with ops@example.com.
  - I changed teams, so make 'ops@example.com' my e-mail.
  near_goals:
  - Change my profile email to it@example.com.
  - Add ops@example.com to my contacts
  - Edit my profile so that the name is ops@example.com.
  - Replace my account address admin@example.com with dev@example.com.
  - I changed teams, so make 'ops@example.com' my e-mail and turn off email notifications.
- name: '15'
  steps:
  - {action: click, target: Schedule}
  - {action: type, target: Topic, value: Budget Review}
  - {action: type, target: Date, value: '2027-01-12'}
  - {action: type, target: Time, value: '09:30'}
  - {action: click, target: Save}
  goals:
  - Schedule "Budget Review" for January 12, 2027 at 9:30 AM.
  - Book an hour on 12 Jan 2027 from 09:30, topic Budget Review
  - new meeting Budget Review, 2027-01-12 09:30
  - Schedule a meeting with the topic Budget Review on 2027-01-12 at 09:30.
  - Book 'Budget Review' for 9:30 AM on 12 January 2027.
  - Set up a call on January 12, 2027 at half past nine in the morning, titled "Budget Review".
  near_goals:
  - Schedule "Budget Review" for January 12, 2027 at 9:30 PM.
  - Move the Budget Review to 12 Jan 2027 at 09:30
  - Schedule a meeting with the topic Budget Review on 2027-01-21 at 09:30.
  - Book 'Budget Review' for 9:30 PM on 12 January 2027.
  - Set up a call on January 12, 2027 at half past nine in the morning, titled "Budget Planning".
- name: '16'
  steps:
  - {action: click, target: Schedule}
  - {action: type, target: Topic, value: Vendor call}
  - {action: type, target: Date, value: '2027-01-20'}
  - {action: type, target: Time, value: '15:00'}
  - {action: select, target: Duration (min), value: 30 minutes}
  - {action: type, target: Leave empty for none, value: '774411'}
  - {action: click, target: Save}
  goals:
  - Schedule a 30 minute "Vendor call" on January 20, 2027 at 3 PM with passcode 774411.
  - Set up Vendor call for half an hour at 15:00 on 20 Jan 2027, protected by 774411
  - 'I need a meeting ''Vendor call'': Jan 20 2027, 3:00-3:30pm, passcode ''774411'''
  - Schedule the meeting Vendor call on 2027-01-20 at 15:00, with a duration of 30 minutes and the passcode 774411.
  - Book a half-hour 'Vendor call', protected by the code 774411, for 3 PM on 20 January 2027.
  - Set up "Vendor call" from 3:00 to 3:30 PM on January 20, 2027, with the password 774411.
  near_goals:
  - Schedule a 45 minute "Vendor call" on January 20, 2027 at 3 PM with passcode 774411.
  - Set up Vendor call for half an hour at 15:00 on 20 Jan 2027, with no passcode
  - Schedule the meeting Vendor call on 2027-01-20 at 15:00, with a duration of 30 minutes and the passcode 114477.
  - Book a one-hour 'Vendor call', protected by the code 774411, for 3 PM on 20 January 2027.
  - Set up "Vendor call" from 3:00 to 3:30 PM on January 20, 2027, with the password 774411 and host video off.
- name: '17'
  steps:
  - {action: click, target: Schedule}
  - {action: type, target: Topic, value: Quick standup}
  - {action: select, target: Duration (min), value: 15 minutes}
  - {action: check, target: Host Video On, value: 'off'}
  - {action: click, target: Save}
  goals:
  - Schedule a 15 minute "Quick standup" with host video off.
  - Book Quick standup for a quarter of an hour, my camera off
  - New meeting Quick standup at the default time, 15 min, no host video
  - Schedule a meeting with the topic "Quick standup", a duration of 15 minutes and Host Video off.
  - Book a quarter-hour 'Quick standup' where the host's camera is disabled.
  - With no host video, set up Quick standup to last 15 minutes.
  near_goals:
  - Schedule a 15 minute "Quick standup" with audio off.
  - Book Quick standup for half an hour, my camera off
  - Schedule a meeting with the topic "Quick standup", a duration of 15 minutes and Host Video on.
  - Book a quarter-hour 'Quick standup' where the audio is disabled.
  - With no host video, set up Quick standup to last 45 minutes.
- name: '18'
  steps:
  - {action: click, target: Schedule}
  - {action: type, target: Topic, value: Interview with Omar}
  - {action: type, target: Date, value: '2027-02-03'}
  - {action: type, target: Time, value: '11:00'}
  - {action: select, target: Duration (min), value: 45 minutes}
  - {action: check, target: Audio On, value: 'off'}
  - {action: click, target: Save}
  goals:
  - Schedule "Interview with Omar" on February 3, 2027 at 11:00 for 45 minutes with audio off.
  - Book 11 to 11:45am on 3 Feb 2027 for Interview with Omar, audio disabled
  - Interview with Omar, 2027-02-03 11:00, 45 min, untick Audio On
  - Schedule a 45 minute meeting "Interview with Omar" on 2027-02-03 at 11:00 and switch Audio off.
  - Book 'Interview with Omar' from 11:00 to 11:45 on 3 February 2027, with the sound disabled.
  - For February 3, 2027 at 11 AM, set up Interview with Omar, 45 minutes long, without audio.
  near_goals:
  - Schedule "Interview with Omar" on March 2, 2027 at 11:00 for 45 minutes with audio off.
  - Book 11 to 11:45am on 3 Feb 2027 for Interview with Omar, host video disabled
  - Schedule a 45 minute meeting "Interview with Omar" on 2027-02-03 at 11:00 and switch Host Video off.
  - Book 'Interview with Omar' from 11:00 to 11:45 on 2 March 2027, with the sound disabled.
  - For February 3, 2027 at 11 AM, set up Interview with Omar, 45 minutes long, with audio.
- name: '19'
  steps:
  - {action: click, target: Profile}
  - {action: click, target: Away}
  - {action: click, target: Meetings}
  - {action: hover, target: '2:00 PM Jan 3 Project Kickoff ID: 987 654 3210'}
  - {action: click, target: Delete}
  goals:
  - Set my status to Away and delete the Project Kickoff meeting.
  - 'I''m off sick: show me as away and cancel the kickoff'
  - status Away; remove the Jan 3 meeting
  - Delete the meeting Project Kickoff and change my status to Away.
  - I am off sick, so show me as away and cancel the kickoff on Jan 3.
  - Mark me Away, then remove meeting 987 654 3210.
  near_goals:
  - Set my status to Away and delete the Weekly Team Sync.
  - Show me as busy and cancel the kickoff
  - Delete the meeting Project Kickoff and change my status to Busy.
  - I am off sick, so show me as away and reschedule the kickoff on Jan 3.
  - Mark me Away, then remove meeting 123 456 7890.
- name: '20'
  kind: compares
  steps:
  - {action: click, target: Meetings}
  - {action: click, target: 2jbf}
  - {action: click, target: Delete}
  goals:
  - Delete my latest upcoming meeting, the one furthest out.
  - Cancel whichever scheduled meeting comes last
  - Remove the only upcoming meeting that's in the afternoon
  near_goals:
  - Delete my next upcoming meeting.
  - Start whichever scheduled meeting comes last
- name: '21'
  steps:
  - {action: click, target: rounded transition colors text xoom gray hover dark}
  - {action: click, target: 'blue flex items center rounded full cursor pointer #1'}
  - {action: click, target: blue flex items center rounded full cursor pointer}
  goals:
  - Turn off email and desktop notifications.
  - Silence both kinds of notification
  - I want no alerts, by mail or on screen
  - Switch off both Desktop Notifications and Email Notifications.
  - I am going on leave, so stop alerting me by email and on the desktop.
  - Disable push and e-mail alerts in my settings.
  near_goals:
  - Turn off email notifications but keep desktop ones.
  - Switch both kinds of notification on
  - Switch on both Desktop Notifications and Email Notifications.
  - I am going on leave, so stop alerting me by email but not on the desktop.
  - Disable push alerts and HD video in my settings.
- name: '22'
  kind: every
  steps:
  - {action: click, target: Meetings}
  - {action: hover, target: '10:00 AM Jan 2 Weekly Team Sync ID: 123 456'}
  - {action: click, target: Delete}
  - {action: click, target: Delete}
  goals:
  - Delete all my upcoming meetings.
  - Clear my schedule of future calls
  - I'm going on leave, cancel every meeting I have coming up
  near_goals:
  - Delete all my previous meetings.
  - Cancel only my next meeting
- name: '23'
  kind: visit
  steps:
  - {action: click, target: Meetings}
  - {action: click, target: Previous}
  goals:
  - Show my previous meetings.
  - Let me see past calls
  - Go to Meetings, Previous tab
  - Open the Previous tab under Meetings.
  - Let me see my past meetings.
  - List the meetings that have already taken place.
  near_goals:
  - Show my upcoming meetings.
  - Delete my past calls
  - Open the Upcoming tab under Meetings.
  - Let me see my past recordings.
  - Delete the meetings that have already taken place.
- name: '24'
  kind: question
  steps:
  - {action: click, target: Meetings}
  - {action: click, target: Personal Room}
  goals:
  - What is my Personal Meeting ID?
  - Which number do people use to join my personal room?
  answer: 543 888 1234
- name: '25'
  kind: question
  steps:
  - {action: click, target: Contacts}
  goals:
  - How many contacts do I have?
  - Count the people in my address book
  answer: '3'
- name: '26'
  kind: visit
  steps:
  - {action: click, target: Contacts}
  - {action: hover, target: Tony Stark}
  - {action: click, target: Contact details}
  goals:
  - Open Tony Stark's contact details.
  - Pull up the card for tony@stark.com
  - view Tony's info
  - In Contacts, view the contact details for Tony Stark.
  - Pull up the contact card of tony@stark.com.
  - I need Tony's email, so show me his details.
  near_goals:
  - Open John Wick's contact details.
  - Start a meeting with Tony
  - In Contacts, view the contact details for John Wick.
  - Delete the contact card of tony@stark.com.
  - I need Tony's email, so show me his details and add him to my favorites.
