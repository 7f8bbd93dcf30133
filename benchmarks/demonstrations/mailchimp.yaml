# Model-labelled. README.md names the application.
application: mailchimp
demonstrations:
- name: '1'
  steps:
  - {action: click, target: Campaigns}
  - {action: click, target: All Campaigns}
  - {action: click, target: 'Weekly Tips #47'}
  - {action: click, target: Send}
  - {action: click, target: Send Now}
  goals:
  - 'Send the campaign "Weekly Tips #47" now.'
  - The weekly tips draft is ready, get it out to everyone right away
  - blast out tips issue 47
  near_goals:
  - 'Schedule the campaign "Weekly Tips #47".'
  - send me a test of tips issue 47
- name: '2'
  steps:
  - {action: click, target: Campaigns}
  - {action: click, target: All Campaigns}
  - {action: click, target: action menu btn lucide ellipsis, row: '1,230'}
  - {action: click, target: Duplicate}
  goals:
  - Duplicate the December Newsletter campaign.
  - Make a copy of the newsletter that had a 33.3% open rate
  - clone the campaign delivered to 1,230 people
  near_goals:
  - Delete the December Newsletter campaign.
  - clone the campaign delivered to 1,240 people
- name: '3'
  steps:
  - {action: click, target: Automations}
  - {action: click, target: All Automations}
  - {action: click, target: action menu btn lucide ellipsis, row: abandoned cart}
  - {action: click, target: Pause}
  goals:
  - Pause the Abandoned Cart automation.
  - Put the automatic cart reminder emails on hold
  - In All Automations, open Abandoned Cart's menu and click Pause.
  near_goals:
  - Delete the Abandoned Cart automation.
  - Put the automatic post-purchase emails on hold
- name: '4'
  steps:
  - {action: click, target: Automations}
  - {action: click, target: All Automations}
  - {action: click, target: action menu btn lucide ellipsis, row: welcome}
  - {action: click, target: Duplicate}
  goals:
  - Duplicate the Welcome Series automation.
  - I'd like a second copy of our welcome flow
  - copy the welcome automation
  near_goals:
  - Duplicate the Welcome Special Offer campaign.
  - pause the welcome automation
- name: '5'
  steps:
  - {action: click, target: Audience}
  - {action: click, target: Segments}
  - {action: click, target: lucide trash, row: Newsletter Only}
  - {action: click, target: Delete}
  goals:
  - Delete the "Newsletter Only" segment.
  - Get rid of the saved segment for newsletter-only people
  - segment Newsletter Only is obsolete, remove it
  near_goals:
  - Delete the "Newsletter" tag.
  - Get rid of the saved segment for US contacts
- name: '6'
  steps:
  - {action: click, target: Audience}
  - {action: click, target: Tags}
  - {action: click, target: lucide trash, row: 78 contacts}
  - {action: click, target: Delete}
  goals:
  - Delete the tag "Inactive".
  - We no longer label people Inactive, so drop that tag altogether
  - 'audience tags: remove Inactive'
  near_goals:
  - Delete the segment "Inactive 90 Days".
  - Delete all contacts tagged Inactive
- name: '7'
  steps:
  - {action: click, target: Audience}
  - {action: click, target: Signup Forms}
  - {action: click, target: Pause, row: Exit Intent Popup}
  goals:
  - Pause the Exit Intent Popup signup form.
  - Visitors hate the popup. Switch it off for now.
  - suspend the exit intent form
  near_goals:
  - Delete the Exit Intent Popup signup form.
  - suspend the footer form
- name: '8'
  steps:
  - {action: click, target: Audience}
  - {action: click, target: Signup Forms}
  - {action: click, target: Activate}
  goals:
  - Activate the Blog Sidebar form.
  - Turn the signup box on the blog back on
  - resume our paused signup form
  near_goals:
  - Pause the Blog Sidebar form.
  - Get the embed code of the blog signup box
- name: '9'
  steps:
  - {action: click, target: Audience}
  - {action: click, target: Signup Forms}
  - {action: click, target: Delete, row: Footer Signup}
  - {action: click, target: Delete}
  goals:
  - Delete the Footer Signup form.
  - Permanently remove the subscribe form in the footer
  - Audience > Signup Forms, Delete on Footer Signup, confirm
  near_goals:
  - Pause the Footer Signup form.
  - Permanently remove the subscribe form in the blog sidebar
- name: '10'
  steps:
  - {action: click, target: Website}
  - {action: click, target: Landing Pages}
  - {action: click, target: action menu btn lucide ellipsis, row: Product Launch}
  - {action: click, target: Publish}
  goals:
  - Publish the Product Launch landing page.
  - Take our draft landing page live
  - launch day! make the Product Launch page public
  near_goals:
  - Send the Product Launch Preview campaign.
  - Throw away our draft landing page
- name: '11'
  steps:
  - {action: click, target: '4'}
  - {action: click, target: Mark all as read}
  goals:
  - Mark all notifications as read.
  - Clear the unread badge on the bell
  - I've seen all my alerts, mark them read
  near_goals:
  - Turn off all notifications.
  - Mark only the Import Complete notification as read
- name: '14'
  steps:
  - {action: click, target: Audience}
  - {action: click, target: All Contacts}
  - {action: click, target: Add Contact}
  - {action: type, target: email@example.com, value: tara@finch.io}
  - {action: type, target: First Name, value: Tara}
  - {action: type, target: Last Name, value: Okafor}
  - {action: select, target: Tags, value: Leads}
  - {action: click, target: Add Contact}
  goals:
  - Add the contact Tara Okafor, tara@finch.io, with the tag Leads.
  - Put tara@finch.io (Tara Okafor) on the mailing list and label her a lead
  - 'new subscriber: "Tara" "Okafor", "tara@finch.io", tagged Leads'
  near_goals:
  - Add the contact Tara Okafor, tara@finch.io, with the tag VIP.
  - Add Tara Okafor, tara@finch.io, tagged Leads, birthday 04/12
- name: '16'
  steps:
  - {action: click, target: Campaigns}
  - {action: click, target: All Campaigns}
  - {action: click, target: 'Weekly Tips #47'}
  - {action: click, target: Schedule}
  - {action: type, target: Delivery Date, value: '2027-01-15'}
  - {action: type, target: Delivery Time, value: '10:30'}
  - {action: click, target: Schedule Campaign}
  goals:
  - 'Schedule "Weekly Tips #47" for 2027-01-15 at 10:30.'
  - Have the weekly tips email go out January 15, 2027 at 10:30 am
  - 'queue tips #47: 15 Jan 2027, 10:30'
  near_goals:
  - 'Schedule "Weekly Tips #47" for 2027-01-15 at 09:00.'
  - Have New Year Promotions go out January 15, 2027 at 10:30 am
- name: '18'
  steps:
  - {action: click, target: Audience}
  - {action: click, target: Segments}
  - {action: click, target: Create Segment}
  - {action: type, target: Enter segment name, value: Holiday Clickers}
  - {action: select, target: 'of the following conditions: #2', value: clicked}
  - {action: type, target: Value, value: Holiday Sale}
  - {action: click, target: Save Segment}
  goals:
  - Create a segment "Holiday Clickers" where Email Activity is clicked "Holiday Sale".
  - Group everyone who clicked Holiday Sale into a segment called Holiday Clickers
  - segment Holiday Clickers = people that clicked the Holiday Sale email; save it
  near_goals:
  - Create a segment "Holiday Clickers" where Email Activity is opened "Holiday Sale".
  - Create a tag called Holiday Clickers for people who clicked Holiday Sale
- name: '19'
  steps:
  - {action: click, target: Audience}
  - {action: click, target: Tags}
  - {action: click, target: Create Tag}
  - {action: type, target: Enter tag name, value: Beta Testers}
  - {action: press, target: Enter tag name, value: Enter}
  goals:
  - Create a tag named "Beta Testers".
  - I need a new contact label, Beta Testers
  - add Beta Testers to our tags
  near_goals:
  - Create a segment named "Beta Testers".
  - rename the VIP tag to Beta Testers
- name: '21'
  steps:
  - {action: click, target: Audience}
  - {action: click, target: Signup Forms}
  - {action: click, target: Create Form}
  - {action: type, target: 'e.g., Homepage Signup', value: Spring Giveaway}
  - {action: select, target: Form Type, value: Popup Form}
  - {action: click, target: Create Form}
  goals:
  - Create a Popup signup form named "Spring Giveaway".
  - Set up a pop-up to collect subscribers and call it Spring Giveaway
  - new signup form Spring Giveaway, popup type
  near_goals:
  - Create an Inline signup form named "Spring Giveaway".
  - Set up a landing page called Spring Giveaway
- name: '22'
  steps:
  - {action: click, target: Integrations}
  - {action: type, target: Company Name, value: Acme Growth Ltd}
  - {action: click, target: Save Changes, row: Company Info}
  goals:
  - Change the company name to "Acme Growth Ltd".
  - We rebranded as Acme Growth Ltd; update the business name on the account
  - 'company info: name = Acme Growth Ltd'
  near_goals:
  - Change the From Name to "Acme Growth Ltd".
  - 'company info: name = Acme Growth Inc'
- name: '23'
  steps:
  - {action: click, target: Integrations}
  - {action: type, target: From Name, value: Team Acme}
  - {action: type, target: Reply-To Email, value: support@acmemarketing.com}
  - {action: click, target: Save Changes, row: Default Sending}
  goals:
  - Set From Name to "Team Acme" and Reply-To Email to support@acmemarketing.com.
  - By default our emails should appear from Team Acme, with replies going to support@acmemarketing.com
  - 'sending defaults: reply-to support@acmemarketing.com, sender name Team Acme'
  near_goals:
  - Set From Name to "Team Acme" and From Email to support@acmemarketing.com.
  - Make replies go to support@acmemarketing.com
- name: '24'
  steps:
  - {action: click, target: Integrations}
  - {action: select, target: Timezone, value: Paris (CET)}
  - {action: click, target: Save Changes, row: Timezone}
  goals:
  - Set the timezone to Paris (CET).
  - We moved to France, switch the account's clock
  - use Central European time
  near_goals:
  - Set the timezone to London (GMT).
  - use US Central time
- name: '25'
  steps:
  - {action: click, target: Audience}
  - {action: click, target: Signup Forms}
  - {action: click, target: Pause, row: Footer Signup}
  - {action: click, target: Activate, row: Blog Sidebar}
  goals:
  - Pause the Footer Signup form and activate Blog Sidebar.
  - Switch the footer form off and the blog one on
  - resume the blog sidebar signup, suspend the footer signup
  near_goals:
  - Activate the Footer Signup form and pause Blog Sidebar.
  - Switch the footer form off
- name: '26'
  steps:
  - {action: click, target: Audience}
  - {action: click, target: Tags}
  - {action: click, target: Create Tag}
  - {action: type, target: Enter tag name, value: Donors}
  - {action: press, target: Enter tag name, value: Enter}
  - {action: click, target: lucide trash, row: 45 contacts}
  - {action: click, target: Delete}
  goals:
  - Create the tag "Donors" and delete the tag Event Attendees.
  - 'Tidy the tags: add Donors, drop the one for event attendees'
  - We need a Donors tag, and Event Attendees can go
  near_goals:
  - Create the tag "Donors".
  - 'Tidy the tags: add Donors, drop Customers'
- name: '28'
  kind: compares
  steps:
  - {action: click, target: Audience}
  - {action: click, target: Signup Forms}
  - {action: click, target: Pause, row: Main Website Signup}
  goals:
  - Pause the signup form with the most signups.
  - Put our most viewed signup form on hold
  - suspend the form with the best signup rate
  near_goals:
  - Pause the signup form with the fewest signups.
  - Delete our most viewed signup form
- name: '29'
  kind: compares
  steps:
  - {action: click, target: Audience}
  - {action: click, target: Segments}
  - {action: click, target: lucide trash, row: Enterprise Accounts}
  - {action: click, target: Delete}
  goals:
  - Delete the segment with the fewest members.
  - Remove our smallest segment
  - only one segment has under 30 people; delete it
  near_goals:
  - Delete the segment with the most members.
  - Remove our smallest tag
- name: '30'
  kind: compares
  steps:
  - {action: click, target: Automations}
  - {action: click, target: All Automations}
  - {action: click, target: action menu btn lucide ellipsis, row: welcome}
  - {action: click, target: Pause}
  goals:
  - Pause the automation that has sent the most emails.
  - Put our highest-volume automation on hold
  - pause the only automation past 4,000 sends
  near_goals:
  - Pause the automation with the highest open rate.
  - Duplicate our highest-volume automation
- name: '31'
  kind: compares
  steps:
  - {action: click, target: Audience}
  - {action: click, target: Signup Forms}
  - {action: click, target: Delete, row: Blog Sidebar}
  - {action: click, target: Delete}
  goals:
  - Delete the signup form with the lowest rate.
  - Remove whichever signup form brought in the fewest people
  - bin the least viewed signup form
  near_goals:
  - Delete the signup form with the highest rate.
  - Activate whichever signup form brought in the fewest people
- name: '32'
  kind: every
  steps:
  - {action: click, target: Audience}
  - {action: click, target: Signup Forms}
  - {action: click, target: Pause, row: Main Website Signup}
  - {action: click, target: Pause, row: Exit Intent Popup}
  - {action: click, target: Pause}
  goals:
  - Pause all active signup forms.
  - Put every running signup form on hold
  - no signup form should be live, pause them
  near_goals:
  - Delete all active signup forms.
  - Pause only the embedded signup forms
- name: '33'
  kind: every
  steps:
  - {action: click, target: Automations}
  - {action: click, target: All Automations}
  - {action: click, target: action menu btn lucide ellipsis, row: welcome}
  - {action: click, target: Pause}
  - {action: click, target: action menu btn lucide ellipsis, row: abandoned cart}
  - {action: click, target: Pause}
  - {action: click, target: action menu btn lucide ellipsis, row: post purchase}
  - {action: click, target: Pause}
  goals:
  - Pause every active automation.
  - Halt all automated emails that are currently running
  - 'We''re migrating: suspend each live automation'
  near_goals:
  - Activate every paused automation.
  - Show all active automations
- name: '34'
  kind: visit
  steps:
  - {action: click, target: Campaigns}
  - {action: click, target: All Campaigns}
  - {action: click, target: Draft}
  goals:
  - Show the Draft campaigns.
  - Which emails haven't we finished? Bring up that list.
  - campaign list, drafts only
  near_goals:
  - Show the Scheduled campaigns.
  - Show the draft automations
- name: '35'
  kind: visit
  steps:
  - {action: click, target: Audience}
  - {action: click, target: All Contacts}
  - {action: select, target: 5w7m, value: Unsubscribed}
  goals:
  - Filter contacts to Unsubscribed.
  - List the people who opted out
  - All Contacts, status unsubscribed
  near_goals:
  - Filter contacts to Non-subscribed.
  - Delete the people who opted out
- name: '36'
  kind: visit
  steps:
  - {action: click, target: Content}
  - {action: click, target: Content Studio}
  goals:
  - Open Content Studio.
  - Take me to our uploaded images and files
  - show the media library
  near_goals:
  - Open Landing Pages.
  - Upload a logo to Content Studio
- name: '37'
  kind: question
  steps:
  - {action: click, target: Automations}
  - {action: click, target: All Automations}
  goals:
  - How many automations are active?
  - Number of automations currently running?
  answer: '3'
- name: '38'
  kind: question
  steps:
  - {action: click, target: Website}
  - {action: click, target: Landing Pages}
  goals:
  - How many signups did the Webinar Registration landing page get?
  - How many people signed up through the webinar page
  answer: '89'
