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
  near_goals:
  - Set my status to Away.
  - Show others that I'm available
- name: '2'
  steps:
  - {action: click, target: Profile}
  - {action: click, target: Do Not Disturb}
  goals:
  - Set my status to Do Not Disturb.
  - I need to focus, put me on DND
  - 'presence: do not disturb'
  near_goals:
  - Set my status to Busy.
  - Turn Do Not Disturb off
- name: '3'
  steps:
  - {action: click, target: Profile}
  - {action: click, target: Appear Offline}
  goals:
  - Set my status to Appear Offline.
  - Make me look offline to my contacts
  - go invisible
  near_goals:
  - Sign me out.
  - Make me look away to my contacts
- name: '4'
  steps:
  - {action: click, target: rounded transition colors text xoom gray hover dark}
  - {action: click, target: 'blue flex items center rounded full cursor pointer #2'}
  goals:
  - Turn off Desktop Notifications.
  - No more pop-up alerts on my computer
  - In settings, switch desktop notifications off
  near_goals:
  - Turn off Email Notifications.
  - Turn on pop-up alerts on my computer
- name: '5'
  steps:
  - {action: click, target: rounded transition colors text xoom gray hover dark}
  - {action: click, target: 'blue flex items center rounded full cursor pointer #1'}
  goals:
  - Turn off Email Notifications.
  - Stop emailing me alerts
  - My inbox is flooded, disable the notification emails
  near_goals:
  - Turn off Desktop Notifications.
  - Start emailing me alerts
- name: '6'
  steps:
  - {action: click, target: rounded transition colors text xoom gray hover dark}
  - {action: check, target: Enable HD Video, value: 'off'}
  goals:
  - Disable HD Video.
  - My connection is slow, so stop using high definition
  - 'settings: HD off'
  near_goals:
  - Enable HD Video.
  - Turn my camera off for all meetings
- name: '7'
  steps:
  - {action: click, target: rounded transition colors text xoom gray hover dark}
  - {action: select, target: Microphone, value: External Microphone (USB)}
  goals:
  - Set the microphone to External Microphone (USB).
  - Use my USB mic
  - Switch audio input to the external one
  near_goals:
  - Set the speakers to Headphones.
  - Use the built-in mic
- name: '8'
  steps:
  - {action: click, target: rounded transition colors text xoom gray hover dark}
  - {action: select, target: Speakers, value: Headphones}
  goals:
  - Set Speakers to Headphones.
  - Play call audio through my headphones
  - 'audio output: headphones'
  near_goals:
  - Set Speakers to the built-in default.
  - Use my headphones and the USB mic
- name: '9'
  steps:
  - {action: click, target: Meetings}
  - {action: hover, target: '10:00 AM Jan 2 Weekly Team Sync ID: 123 456'}
  - {action: click, target: Delete}
  goals:
  - Delete the Weekly Team Sync meeting.
  - Call off the 10 AM meeting on Jan 2
  - Remove meeting 123 456 7890 from my schedule
  near_goals:
  - Start the Weekly Team Sync meeting.
  - Call off the project kickoff
- name: '10'
  steps:
  - {action: click, target: Contacts}
  - {action: hover, target: John Wick}
  - {action: click, target: Toggle favorite}
  goals:
  - Add John Wick to my favorites.
  - Star the contact john@continental.com
  - favourite John in Contacts
  near_goals:
  - Delete John Wick from my contacts.
  - Star Tony Stark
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
  near_goals:
  - Add Maya Lindqvist, maya@northwind.se, and make her a favorite.
  - Change my profile to Maya Lindqvist, maya@northwind.se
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
  near_goals:
  - Add a contact named "Dana Whitfield".
  - I should show up as Dana White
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
  near_goals:
  - Change my profile email to it@example.com.
  - Add ops@example.com to my contacts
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
  near_goals:
  - Schedule "Budget Review" for January 12, 2027 at 9:30 PM.
  - Move the Budget Review to 12 Jan 2027 at 09:30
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
  near_goals:
  - Schedule a 45 minute "Vendor call" on January 20, 2027 at 3 PM with passcode 774411.
  - Set up Vendor call for half an hour at 15:00 on 20 Jan 2027, with no passcode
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
  near_goals:
  - Schedule a 15 minute "Quick standup" with audio off.
  - Book Quick standup for half an hour, my camera off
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
  near_goals:
  - Schedule "Interview with Omar" on March 2, 2027 at 11:00 for 45 minutes with audio off.
  - Book 11 to 11:45am on 3 Feb 2027 for Interview with Omar, host video disabled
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
  near_goals:
  - Set my status to Away and delete the Weekly Team Sync.
  - Show me as busy and cancel the kickoff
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
  near_goals:
  - Turn off email notifications but keep desktop ones.
  - Switch both kinds of notification on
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
  near_goals:
  - Show my upcoming meetings.
  - Delete my past calls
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
  near_goals:
  - Open John Wick's contact details.
  - Start a meeting with Tony
