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
  - 'Open the draft Weekly Tips #47 and send it now.'
  - Issue 47 of Weekly Tips is ready, so mail it out right away.
  - 'Send out the ''Weekly Tips #47'' email to its recipients immediately.'
  near_goals:
  - 'Schedule the campaign "Weekly Tips #47".'
  - send me a test of tips issue 47
  - 'Open the draft Weekly Tips #46 and send it now.'
  - Issue 47 of Weekly Tips is ready, so schedule it for tomorrow.
  - 'Send out a test of the ''Weekly Tips #47'' email to me immediately.'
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
  - Duplicate the regular campaign that was sent 5 days ago.
  - Make a copy of the sent campaign with the 33.3% open rate.
  - Clone the campaign that went to 1,230 people in Acme Marketing Audience.
  near_goals:
  - Delete the December Newsletter campaign.
  - clone the campaign delivered to 1,240 people
  - Delete the regular campaign that was sent 5 days ago.
  - Make a copy of the sent campaign with the 41.2% open rate.
  - Clone the automation that went to 1,230 people in Acme Marketing Audience.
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
  - Go to All Automations and pause the abandoned cart one.
  - Put the automated abandoned cart emails on hold.
  - While the shop is being rebuilt, suspend the Abandoned Cart automation.
  near_goals:
  - Delete the Abandoned Cart automation.
  - Put the automatic post-purchase emails on hold
  - Go to All Automations and pause the welcome one.
  - Delete the automated abandoned cart emails.
  - While the shop is being rebuilt, resume the Abandoned Cart automation.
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
  - Please duplicate the welcome automation.
  - Make a copy of the automated welcome emails.
  - I want to try a variant, so clone the active Welcome automation.
  near_goals:
  - Duplicate the Welcome Special Offer campaign.
  - pause the welcome automation
  - Please pause the welcome automation.
  - Make a copy of the automated birthday emails.
  - I want to try a variant, so clone the active Welcome automation and rename the copy.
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
  - Under Segments, delete Newsletter Only.
  - We don't use the Newsletter Only segment any more; remove it.
  - Get rid of the saved segment with 180 contacts.
  near_goals:
  - Delete the "Newsletter" tag.
  - Get rid of the saved segment for US contacts
  - Under Tags, delete Newsletter Only.
  - We don't use the Newsletter Only segment any more; rename it.
  - Get rid of the saved segment with 320 contacts.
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
  - Go to the audience's Tags and delete Inactive.
  - Get rid of the 'Inactive' tag altogether.
  - As part of the cleanup, remove the tag named Inactive.
  near_goals:
  - Delete the segment "Inactive 90 Days".
  - Delete all contacts tagged Inactive
  - Go to the audience's Tags and delete Leads.
  - Get rid of the 'Inactive' segment altogether.
  - As part of the cleanup, create a tag named Inactive.
- name: '7'
  steps:
  - {action: click, target: Audience}
  - {action: click, target: Signup Forms}
  - {action: click, target: Pause, row: Exit Intent Popup}
  goals:
  - Pause the Exit Intent Popup signup form.
  - Visitors hate the popup. Switch it off for now.
  - suspend the exit intent form
  - In Signup Forms, pause "Exit Intent Popup".
  - Visitors find the exit intent popup annoying, so turn it off for now.
  - Deactivate the Exit Intent form.
  near_goals:
  - Delete the Exit Intent Popup signup form.
  - suspend the footer form
  - In Signup Forms, delete "Exit Intent Popup".
  - Visitors find the footer signup annoying, so turn it off for now.
  - Reactivate the Exit Intent form.
- name: '8'
  steps:
  - {action: click, target: Audience}
  - {action: click, target: Signup Forms}
  - {action: click, target: Activate}
  goals:
  - Activate the Blog Sidebar form.
  - Turn the signup box on the blog back on
  - resume our paused signup form
  - Activate the signup form called "Blog Sidebar".
  - Turn the paused blog sidebar form back on.
  - The blog has relaunched, so resume its sidebar signup form.
  near_goals:
  - Pause the Blog Sidebar form.
  - Get the embed code of the blog signup box
  - Pause the signup form called "Blog Sidebar".
  - Turn the paused landing page form back on.
  - The blog has relaunched, so duplicate its sidebar signup form.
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
  - Delete the embedded signup form named 'Footer Signup'.
  - Remove the footer signup form for good.
  - Our new design has no footer, so get rid of the Footer Signup form.
  near_goals:
  - Pause the Footer Signup form.
  - Permanently remove the subscribe form in the blog sidebar
  - Pause the embedded signup form named 'Footer Signup'.
  - Remove the sidebar signup form for good.
  - Our new design has no footer, so get rid of the Footer Signup form and the Exit Intent Popup.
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
  - Open the notifications and mark all of them as read.
  - Flag every alert as seen.
  - I've been through my notifications, so set them all to read.
  near_goals:
  - Turn off all notifications.
  - Mark only the Import Complete notification as read
  - Open the notifications and mark all of them as unread.
  - Flag only the latest alert as seen.
  - I've been through my notifications, so delete them all.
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
  - Add a contact with the email tara@finch.io, first name Tara and last name Okafor, tagged Leads.
  - Put Tara Okafor (tara@finch.io) in the audience and label her Leads.
  - We met Tara Okafor at the fair; create a subscriber for her under the Leads tag, using tara@finch.io.
  near_goals:
  - Add the contact Tara Okafor, tara@finch.io, with the tag VIP.
  - Add Tara Okafor, tara@finch.io, tagged Leads, birthday 04/12
  - Add a contact with the email tara@finch.io, first name Okafor and last name Tara, tagged Leads.
  - Put Tara Okafor (tara@finch.io) in the audience and label her VIP.
  - We met Tara Okafor at the fair; create a subscriber for her under the Leads tag, using tara@finch.com.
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
  - 'Schedule the campaign Weekly Tips #47 with the delivery date 2027-01-15 and the delivery time 10:30.'
  - 'Have the draft ''Weekly Tips #47'' go out at 10:30 on 2027-01-15.'
  - Queue issue 47 of Weekly Tips for sending on 2027-01-15, 10:30.
  near_goals:
  - 'Schedule "Weekly Tips #47" for 2027-01-15 at 09:00.'
  - Have New Year Promotions go out January 15, 2027 at 10:30 am
  - 'Schedule the campaign Weekly Tips #47 with the delivery date 2027-01-15 and the delivery time 11:30.'
  - 'Have the draft ''Weekly Tips #48'' go out at 10:30 on 2027-01-15.'
  - Cancel the sending of issue 47 of Weekly Tips on 2027-01-15, 10:30.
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
  - Create a segment named Holiday Clickers for contacts who clicked Holiday Sale.
  - Group everyone who clicked the 'Holiday Sale' email into a new segment, 'Holiday Clickers'.
  - For retargeting, save a segment "Holiday Clickers" with the condition clicked "Holiday Sale".
  near_goals:
  - Create a segment "Holiday Clickers" where Email Activity is opened "Holiday Sale".
  - Create a tag called Holiday Clickers for people who clicked Holiday Sale
  - Create a segment named Holiday Clickers for contacts who opened Holiday Sale.
  - Group everyone who clicked the 'Summer Sale' email into a new segment, 'Holiday Clickers'.
  - For retargeting, save a segment "Holiday Sale" with the condition clicked "Holiday Clickers".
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
  - Create the tag Beta Testers in my audience.
  - I need a new contact label called 'Beta Testers'.
  - Add "Beta Testers" to the list of tags.
  near_goals:
  - Create a segment named "Beta Testers".
  - rename the VIP tag to Beta Testers
  - Create the segment Beta Testers in my audience.
  - I need a new contact label called 'Alpha Testers'.
  - Remove "Beta Testers" from the list of tags.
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
  - Create a signup form with the name 'Spring Giveaway' and the type Popup Form.
  - Set up a pop-up called Spring Giveaway to collect subscribers.
  - For our contest, add a "Spring Giveaway" popup form.
  near_goals:
  - Create an Inline signup form named "Spring Giveaway".
  - Set up a landing page called Spring Giveaway
  - Create a signup form with the name 'Spring Giveaway' and the type Embedded Form.
  - Set up a pop-up called Summer Giveaway to collect subscribers.
  - For our contest, activate the existing "Spring Giveaway" popup form.
- name: '22'
  steps:
  - {action: click, target: Integrations}
  - {action: type, target: Company Name, value: Acme Growth Ltd}
  - {action: click, target: Save Changes, row: Company Info}
  goals:
  - Change the company name to "Acme Growth Ltd".
  - We rebranded as Acme Growth Ltd; update the business name on the account
  - 'company info: name = Acme Growth Ltd'
  - In Settings, save Acme Growth Ltd as the Company Name.
  - We rebranded, so rename our business to 'Acme Growth Ltd'.
  - Update the company info to show the name "Acme Growth Ltd".
  near_goals:
  - Change the From Name to "Acme Growth Ltd".
  - 'company info: name = Acme Growth Inc'
  - In Settings, save Acme Growth Ltd as the From Name.
  - We rebranded, so rename our business to 'Acme Growth Inc'.
  - Update the company info to show the name "Acme Growth Ltd" and the phone 555-0100.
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
  - Under Default Sending, change the Reply-To Email to support@acmemarketing.com and the From Name to 'Team Acme'.
  - By default, our emails should come from "Team Acme", with replies going to support@acmemarketing.com.
  - Use Team Acme as the sender name and support@acmemarketing.com as the reply address.
  near_goals:
  - Set From Name to "Team Acme" and From Email to support@acmemarketing.com.
  - Make replies go to support@acmemarketing.com
  - Under Default Sending, change the From Email to support@acmemarketing.com and the From Name to 'Team Acme'.
  - By default, our emails should come from "Team Acme", with replies going to sales@acmemarketing.com.
  - Use Team Acme as the company name and support@acmemarketing.com as the reply address.
- name: '24'
  steps:
  - {action: click, target: Integrations}
  - {action: select, target: Timezone, value: Paris (CET)}
  - {action: click, target: Save Changes, row: Timezone}
  goals:
  - Set the timezone to Paris (CET).
  - We moved to France, switch the account's clock
  - use Central European time
  - Choose Paris (CET) as the account's Timezone.
  - We moved to France, so switch the account to Paris time.
  - Change our time zone to Central European Time (Paris).
  near_goals:
  - Set the timezone to London (GMT).
  - use US Central time
  - Choose London (GMT) as the account's Timezone.
  - We moved to France, so switch the account to Paris time and the French language.
  - Change our time zone away from Central European Time (Paris).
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
  - Filter All Campaigns by Draft.
  - List the campaigns that are still drafts.
  - I want to view my draft email campaigns.
  near_goals:
  - Show the Scheduled campaigns.
  - Show the draft automations
  - Filter All Campaigns by Sent.
  - List the automations that are still drafts.
  - I want to delete my draft email campaigns.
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
  - In All Contacts, show only the Unsubscribed ones.
  - List the people in my audience who opted out.
  - Let me see which contacts have unsubscribed.
  near_goals:
  - Filter contacts to Non-subscribed.
  - Delete the people who opted out
  - In All Contacts, show only the Subscribed ones.
  - Archive the people in my audience who opted out.
  - Let me see which VIP-tagged contacts have unsubscribed.
- name: '36'
  kind: visit
  steps:
  - {action: click, target: Content}
  - {action: click, target: Content Studio}
  goals:
  - Open Content Studio.
  - Take me to our uploaded images and files
  - show the media library
  - Go to the Content Studio page.
  - I want to browse our assets, so bring up the content studio.
  - Show me what is in Content Studio.
  near_goals:
  - Open Landing Pages.
  - Upload a logo to Content Studio
  - Go to the Email Templates page.
  - I want to browse our assets, so bring up the content studio and upload a logo.
  - Delete what is in Content Studio.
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
