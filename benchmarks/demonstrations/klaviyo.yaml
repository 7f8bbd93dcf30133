# Model-labelled. README.md names the application.
application: klaviyo
demonstrations:
- name: '1'
  steps:
  - {action: click, target: Campaigns}
  - {action: click, target: Product Launch Teaser}
  - {action: click, target: Send Now}
  goals:
  - Send the Product Launch Teaser campaign now.
  - The launch teaser is ready, get it out immediately
  - Open Product Launch Teaser in Campaigns and click Send Now
  - Open the Product Launch Teaser draft and send it now.
  - The copy is approved, so get the launch teaser out right away.
  - Dispatch the "Product Launch Teaser" campaign immediately.
  near_goals:
  - Schedule the Product Launch Teaser campaign.
  - Send the VIP early access text immediately
  - Open the Product Launch Teaser draft and schedule it now.
  - The copy is approved, so get the summer preview out right away.
  - Dispatch the "Product Launch Teaser" campaign tomorrow.
- name: '2'
  steps:
  - {action: click, target: Campaigns}
  - {action: click, target: VIP Early Access}
  - {action: click, target: Schedule}
  goals:
  - Schedule the VIP Early Access campaign.
  - Queue up the draft SMS campaign for scheduled sending
  - 'vip early access: schedule it'
  - Move the VIP Early Access campaign from draft to scheduled.
  - Queue up VIP Early Access to go out later.
  - The early access campaign for VIPs is ready, so schedule it.
  near_goals:
  - Send the VIP Early Access campaign now.
  - Schedule the We Miss You campaign
  - Move the VIP Early Access campaign from scheduled to draft.
  - Queue up Product Launch Teaser to go out later.
  - The early access campaign for VIPs is ready, so duplicate it.
- name: '3'
  steps:
  - {action: click, target: Campaigns}
  - {action: click, target: Summer Preview}
  - {action: click, target: Cancel Schedule}
  goals:
  - Cancel the schedule of Summer Preview.
  - Don't let the summer preview go out on March 28; unschedule it
  - Pull Summer Preview back to draft
  - Cancel the scheduled send for the Summer Preview campaign.
  - Summer Preview needs more work, so put it back to draft.
  - Unschedule the campaign planned for Mar 28.
  near_goals:
  - Delete the Summer Preview campaign.
  - Unschedule the loyalty rewards reminder
  - Cancel the scheduled send for the Spring Preview campaign.
  - Summer Preview needs more work, so put it in the archive.
  - Reschedule the campaign planned for Mar 28.
- name: '4'
  steps:
  - {action: click, target: Campaigns}
  - {action: click, target: 'checkbox #7'}
  - {action: click, target: Delete}
  - {action: click, target: Delete}
  goals:
  - 'Delete the campaign "Re-engagement: We Miss You".'
  - Bin the we-miss-you draft
  - We dropped the re-engagement campaign, so remove it
  - 'Delete the draft campaign Re-engagement: We Miss You.'
  - Get rid of the "We Miss You" campaign.
  - We dropped the offer, so remove the re-engagement campaign.
  near_goals:
  - 'Send the campaign "Re-engagement: We Miss You".'
  - Bin the product launch teaser draft
  - 'Send the draft campaign Re-engagement: We Miss You.'
  - Get rid of the "We Miss You" template.
  - We dropped the offer, so remove the flash sale campaign.
- name: '5'
  steps:
  - {action: click, target: Flows}
  - {action: click, target: Win-Back Series}
  - {action: select, target: 5w7m, value: Live}
  goals:
  - Set the Win-Back Series flow to Live.
  - Activate the automation for lapsed customers
  - turn on win-back
  - Change the status of Win-Back Series to Live.
  - Activate the win-back flow.
  - Turn on the automation that starts when someone enters Lapsed Customers 90+ Days.
  near_goals:
  - Set the Win-Back Series flow to Manual.
  - Activate the price drop automation
  - Change the status of Win-Back Series to Manual.
  - Deactivate the win-back flow.
  - Turn on the automation that starts when someone enters Newsletter Subscribers.
- name: '6'
  steps:
  - {action: click, target: 'Abandoned Cart Live | ✉ | 16,570 | $28,900 |'}
  - {action: select, target: 5w7m, value: Manual}
  goals:
  - Set the Abandoned Cart flow to Manual.
  - Switch the abandoned cart automation from live to manual
  - I want to approve abandoned cart messages by hand, so change that flow's status
  - Change the Abandoned Cart flow's status from Live to Manual.
  - I want to review each message first, so put the cart automation in manual mode.
  - Switch Abandoned Cart over to Manual.
  near_goals:
  - Set the Abandoned Cart flow to Draft.
  - Switch the welcome automation from live to manual
  - Change the Abandoned Cart flow's status from Manual to Live.
  - I want to review each message first, so put the birthday automation in manual mode.
  - Switch Abandoned Cart over to Draft.
- name: '7'
  steps:
  - {action: click, target: Content}
  - {action: click, target: Templates}
  - {action: click, target: Back in Stock}
  - {action: click, target: Duplicate}
  goals:
  - Duplicate the Back in Stock template.
  - Make a copy of the back-in-stock email design
  - 'Templates: clone Back in Stock'
  - In Templates, duplicate Back in Stock.
  - Make a copy of the back-in-stock email template.
  - Clone the "Back in Stock" template so that I can experiment.
  near_goals:
  - Delete the Back in Stock template.
  - Make a copy of the cart reminder design
  - In Templates, delete Back in Stock.
  - Make a copy of the back-in-stock email campaign.
  - Clone the "Brand Announcement" template so that I can experiment.
- name: '8'
  steps:
  - {action: click, target: Content}
  - {action: click, target: Templates}
  - {action: click, target: Holiday Gift Guide}
  - {action: click, target: Delete}
  - {action: click, target: Delete}
  goals:
  - Delete the Holiday Gift Guide template.
  - The holidays are over, remove the gift guide email design
  - 'templates: trash Holiday Gift Guide'
  - Delete Holiday Gift Guide from the templates.
  - The holidays are over, so remove the gift guide template.
  - Throw away the email template named "Holiday Gift Guide".
  near_goals:
  - Duplicate the Holiday Gift Guide template.
  - Remove the Spring Sale template
  - Delete Holiday Gift Guide from the campaigns.
  - The holidays are over, so rename the gift guide template.
  - Throw away the email template named "Back in Stock".
- name: '9'
  steps:
  - {action: click, target: Audience}
  - {action: click, target: Lists & segments}
  - {action: click, target: Segments}
  - {action: click, target: ☆, row: '3,456'}
  goals:
  - Star the segment "Repeat Buyers 3+ Orders".
  - Make repeat buyers a favourite segment
  - In Segments click the star beside Repeat Buyers
  - Put a star on the Repeat Buyers 3+ Orders segment.
  - Add the repeat buyers segment to my favorites.
  - I use the Repeat Buyers segment often, so mark it as starred.
  near_goals:
  - Delete the segment "Repeat Buyers 3+ Orders".
  - Make at-risk customers a favourite segment
  - Put a star on the Lapsed Customers 90+ Days segment.
  - Remove the repeat buyers segment from my favorites.
  - I use the Repeat Buyers segment often, so mark it as starred and export it.
- name: '10'
  steps:
  - {action: click, target: Audience}
  - {action: click, target: Lists & segments}
  - {action: click, target: Segments}
  - {action: click, target: ★}
  goals:
  - Unstar the segment "VIP Customers - High LTV".
  - Take the high-LTV VIP segment out of my favourites
  - Remove the star from the only starred segment
  - Take the star off the VIP Customers - High LTV segment.
  - The VIP customers segment should no longer be a favorite.
  - Unfavorite the High LTV segment.
  near_goals:
  - Star the segment "VIP Customers - High LTV".
  - Delete the VIP Customers list
  - Put the star on the VIP Customers - High LTV segment.
  - The repeat buyers segment should no longer be a favorite.
  - Delete the High LTV segment.
- name: '11'
  steps:
  - {action: click, target: Welcome Series}
  - {action: click, target: Wait 3 days}
  - {action: click, target: Remove action}
  goals:
  - Remove the Time Delay from the Welcome Series flow.
  - Get rid of the 3-day wait in the welcome automation
  - 'Welcome Series: delete the waiting step'
  - Remove the "Wait 3 days" action in Welcome Series.
  - Delete the waiting step from the welcome flow.
  - New subscribers wait too long, so drop the three-day delay in Welcome Series.
  near_goals:
  - Remove the Conditional Split from the Welcome Series flow.
  - Shorten the wait in the welcome automation to one day
  - Remove the "Wait 3 days" action in Win-Back Series.
  - Delete the split step from the welcome flow.
  - New subscribers wait too long, so shorten the three-day delay in Welcome Series.
- name: '12'
  steps:
  - {action: click, target: Welcome Series}
  - {action: click, target: '+ #5'}
  - {action: click, target: 📱 Send SMS}
  goals:
  - Add a Send SMS action at the end of Welcome Series.
  - Finish the welcome automation with a text message step
  - In the Welcome Series flow, click the last + and pick Send SMS
  - Add a Send SMS step to the Welcome Series flow.
  - Extend the welcome automation with a text message action.
  - Insert an SMS action into Welcome Series.
  near_goals:
  - Add a Webhook action at the end of Welcome Series.
  - Finish the abandoned cart automation with a text message step
  - Add a Send Email step to the Welcome Series flow.
  - Extend the birthday automation with a text message action.
  - Remove an SMS action from Welcome Series.
- name: '13'
  steps:
  - {action: click, target: Welcome Series}
  - {action: click, target: Wait 3 days}
  - {action: type, target: Wait, value: '12'}
  - {action: select, target: Wait, value: hours}
  goals:
  - Change the Welcome Series time delay to 12 hours.
  - Wait just 12 hours between the two welcome emails
  - Three days is too long in the welcome flow; make the delay 12 hours
  - Set the wait in Welcome Series to 12 hours.
  - Three days is too long, so shorten the welcome flow's delay to 12 hours.
  - Make the existing pause in Welcome Series last 12 hours.
  near_goals:
  - Change the Welcome Series time delay to 12 days.
  - Add another 12 hour wait to the welcome flow
  - Set the wait in Welcome Series to 12 days.
  - Three days is too long, so shorten the cart flow's delay to 12 hours.
  - Make the existing pause in Welcome Series last 24 hours.
- name: '14'
  steps:
  - {action: click, target: Welcome Series}
  - {action: click, target: Welcome to Acme Store!}
  - {action: type, target: Subject line, value: Glad you are here}
  goals:
  - Change the subject of the first Welcome Series email to "Glad you are here".
  - The opening email of the welcome automation should have the subject Glad you are here
  - In Welcome Series replace the subject 'Welcome to Acme Store!' with 'Glad you are here'
  - In Welcome Series, set the subject line of the "Welcome to Acme Store!" email to "Glad you are here".
  - The welcome flow's opening email should have the subject 'Glad you are here'.
  - Replace the subject "Welcome to Acme Store!" with "Glad you are here" in the welcome automation.
  near_goals:
  - Change the subject of the second Welcome Series email to "Glad you are here".
  - Rename the welcome flow Glad you are here
  - In Welcome Series, set the from name of the "Welcome to Acme Store!" email to "Glad you are here".
  - The welcome flow's opening email should have the subject 'Glad you are back'.
  - Replace the subject "Glad you are here" with "Welcome to Acme Store!" in the welcome automation.
- name: '15'
  steps:
  - {action: click, target: Birthday Flow}
  - {action: type, target: d3jj, value: Birthday Treats}
  goals:
  - Rename the Birthday Flow to "Birthday Treats".
  - Call the birthday automation Birthday Treats
  - 'birthday flow''s new name: Birthday Treats'
  - Change the name of Birthday Flow to Birthday Treats.
  - The birthday automation should be called 'Birthday Treats'.
  - Retitle Birthday Flow as "Birthday Treats".
  near_goals:
  - Create a flow named "Birthday Treats".
  - Call the VIP loyalty automation Birthday Treats
  - Change the name of Birthday Flow to Birthday Gifts.
  - The birthday template should be called 'Birthday Treats'.
  - Duplicate Birthday Flow as "Birthday Treats".
- name: '16'
  steps:
  - {action: click, target: Flows}
  - {action: click, target: Create flow}
  - {action: type, target: Enter flow name, value: Review Request}
  - {action: click, target: Create Flow}
  goals:
  - Create a flow named "Review Request".
  - Start a new automation called Review Request
  - 'new flow: Review Request'
  - Create a new flow with the name Review Request.
  - We want more feedback, so set up an automation called "Review Request".
  - Add 'Review Request' as a new flow.
  near_goals:
  - Create a campaign named "Review Request".
  - Create a flow Review Request and set it live
  - Create a new campaign with the name Review Request.
  - We want more feedback, so set up an automation called "Review Reminder".
  - Add 'Review Request' as a new flow and set it live.
- name: '17'
  steps:
  - {action: click, target: Sign-up forms}
  - {action: click, target: Create sign-up form}
  - {action: type, target: Enter form name, value: Trade Inquiry}
  - {action: select, target: Type, value: Embedded}
  - {action: select, target: Target list, value: Wholesale Contacts}
  - {action: click, target: Create Form}
  goals:
  - Create an Embedded sign-up form "Trade Inquiry" for the Wholesale Contacts list.
  - I need a form embedded in the page, Trade Inquiry, that feeds our wholesale list
  - 'New sign-up form Trade Inquiry: embedded, target Wholesale Contacts'
  near_goals:
  - Create a Popup sign-up form "Trade Inquiry" for the Wholesale Contacts list.
  - I need an embedded form, Trade Inquiry, that feeds our VIP list
- name: '18'
  steps:
  - {action: click, target: Sign-up forms}
  - {action: click, target: Create sign-up form}
  - {action: type, target: Enter form name, value: Text Club}
  - {action: select, target: Type, value: Flyout}
  - {action: select, target: Target list, value: SMS Subscribers}
  - {action: click, target: Create Form}
  goals:
  - Create a Flyout form "Text Club" targeting SMS Subscribers.
  - Collect SMS subscribers with a new flyout called Text Club
  - Add sign-up form 'Text Club' (flyout, SMS list)
  - Create a sign-up form named Text Club, of type Flyout, with SMS Subscribers as the target list.
  - To grow SMS Subscribers, build a flyout that feeds that list and call it "Text Club".
  - I need a new flyout form, 'Text Club', whose sign-ups go to SMS Subscribers.
  near_goals:
  - Create a Flyout form "Text Club" targeting Newsletter Subscribers.
  - Rename the SMS flyout to Text Club
  - Create a sign-up form named Text Club, of type Popup, with SMS Subscribers as the target list.
  - To grow Newsletter Subscribers, build a flyout that feeds that list and call it "Text Club".
  - I need a new flyout form, 'Text Crew', whose sign-ups go to SMS Subscribers.
- name: '19'
  steps:
  - {action: click, target: Audience}
  - {action: click, target: Lists & segments}
  - {action: click, target: Create List}
  - {action: type, target: Enter list name, value: Event Guests}
  - {action: select, target: List type, value: Double opt-in}
  - {action: click, target: Create List}
  goals:
  - Create a double opt-in list named "Event Guests".
  - Start a mailing list Event Guests where people must confirm their signup
  - new list Event Guests, double opt-in
  - Create the list Event Guests with the list type Double opt-in.
  - Set up a mailing list called "Event Guests" that uses double opt-in.
  - For the launch party, add a double opt-in list and name it 'Event Guests'.
  near_goals:
  - Create a single opt-in list named "Event Guests".
  - Start a segment called Event Guests
  - Create the list Event Guests with the list type Single opt-in.
  - Set up a segment called "Event Guests" that uses double opt-in.
  - For the launch party, add a double opt-in list and name it 'Event Hosts'.
- name: '20'
  steps:
  - {action: click, target: Audience}
  - {action: click, target: Lists & segments}
  - {action: click, target: Create List}
  - {action: type, target: Enter list name, value: Press Contacts}
  - {action: select, target: List type, value: Manual}
  - {action: click, target: Create List}
  goals:
  - Create a list "Press Contacts" of type Manual.
  - I'll add journalists by hand, so make a manual list called Press Contacts
  - Under Lists & segments add Press Contacts as a manual list
  near_goals:
  - Create a list "Press Contacts" of type Double opt-in.
  - Rename the Wholesale Contacts list Press Contacts
- name: '21'
  steps:
  - {action: click, target: Content}
  - {action: click, target: Templates}
  - {action: click, target: Create template}
  - {action: type, target: Enter template name, value: Autumn Lookbook}
  - {action: select, target: Category, value: Seasonal}
  - {action: click, target: Create Template}
  goals:
  - Create a template "Autumn Lookbook" in the Seasonal category.
  - Start a new seasonal email design named Autumn Lookbook
  - 'template: Autumn Lookbook, seasonal'
  - Create a Seasonal template with the name Autumn Lookbook.
  - Add a new email template, "Autumn Lookbook", and file it under Seasonal.
  - Under the Seasonal category, start a template called 'Autumn Lookbook'.
  near_goals:
  - Create a template "Autumn Lookbook" in the Promotional category.
  - Start a new seasonal campaign named Autumn Lookbook
  - Create a Seasonal template with the name Winter Lookbook.
  - Add a new email template, "Autumn Lookbook", and file it under Reminders.
  - Under the Seasonal category, delete a template called 'Autumn Lookbook'.
- name: '22'
  steps:
  - {action: click, target: Content}
  - {action: click, target: Images & Brand}
  - {action: select, target: Font Family, value: Georgia}
  - {action: click, target: Save Changes}
  goals:
  - Set the brand font family to Georgia.
  - Our branding should use the Georgia typeface
  - In Images & Brand choose Georgia and save
  - In Images & Brand, change the font family to Georgia and save.
  - Our brand typeface should be Georgia.
  - We prefer a serif look, so make Georgia the brand font.
  near_goals:
  - Set the brand font family to Helvetica.
  - Use Georgia as the brand font and upload a new logo
  - In Images & Brand, change the font family to Inter and save.
  - Our brand typeface should be Georgia and the accent color orange.
  - We prefer a serif look, so make Georgia the Back in Stock template's font.
- name: '23'
  steps:
  - {action: click, target: Content}
  - {action: click, target: Images & Brand}
  - {action: type, target: 'Accent Color #2', value: '#FF6600'}
  - {action: select, target: Font Family, value: Inter}
  - {action: click, target: Save Changes}
  goals:
  - 'Set the brand accent color to #FF6600 and the font to Inter.'
  - 'We rebranded: Inter typeface, accent "#FF6600"'
  - 'brand settings: accent #FF6600, font Inter'
  - 'Save #FF6600 as the Accent Color and Inter as the Font Family.'
  - 'Update our branding to the Inter typeface with a #FF6600 accent.'
  - For the rebrand, the font should be Inter and the accent color "#FF6600".
  near_goals:
  - 'Set the brand primary color to #FF6600 and the font to Inter.'
  - 'We rebranded: Monospace typeface, accent #FF6600'
  - 'Save #FF6600 as the Primary Color and Inter as the Font Family.'
  - 'Update our branding to the Georgia typeface with a #FF6600 accent.'
  - For the rebrand, the font should be Inter and the accent color "#FF9900".
- name: '24'
  steps:
  - {action: click, target: Welcome Series}
  - {action: click, target: Welcome to Acme Store!}
  - {action: type, target: From name, value: Sarah at Acme}
  - {action: select, target: Template, value: Brand Announcement}
  goals:
  - In the first Welcome Series email, set the from name to "Sarah at Acme" and the template to Brand Announcement.
  - The opening welcome email should come from Sarah at Acme and use the brand announcement design
  - 'Welcome flow, email 1: sender Sarah at Acme, template Brand Announcement'
  - For the "Welcome to Acme Store!" email in Welcome Series, enter "Sarah at Acme" as the from name and choose the Brand Announcement template.
  - Have the welcome flow's first email use Brand Announcement and come from 'Sarah at Acme'.
  - Switch the opening Welcome Series email to the Brand Announcement design, with the sender shown as Sarah at Acme.
  near_goals:
  - In the first Welcome Series email, set the subject to "Sarah at Acme" and the template to Brand Announcement.
  - The opening welcome email should come from Sarah at Acme and use the monthly newsletter design
  - For the "Welcome to Acme Store!" email in Welcome Series, enter "Sarah at Acme" as the subject line and choose the Brand Announcement template.
  - Have the welcome flow's first email use Back in Stock and come from 'Sarah at Acme'.
  - Switch the opening Welcome Series email to the Brand Announcement design, with the sender shown as Emma at Acme.
- name: '25'
  steps:
  - {action: click, target: Campaigns}
  - {action: click, target: checkbox, row: 'Mar 8, 2025'}
  - {action: click, target: checkbox, row: 'Mar 12, 2025'}
  - {action: click, target: Delete}
  - {action: click, target: Delete}
  goals:
  - Delete the campaigns New Arrivals Alert and Flash Sale Weekend.
  - Remove the flash sale and new arrivals sends
  - Get rid of the campaigns sent on March 8 and March 12
  - Select the Flash Sale Weekend and New Arrivals Alert campaigns and delete them.
  - 'Get rid of two old campaigns: the new arrivals one and the flash sale one.'
  - Remove the campaigns sent on Mar 8 and Mar 12, 2025.
  near_goals:
  - Delete the campaigns New Arrivals Alert and Easter Collection.
  - Remove only the flash sale campaign
  - Select the Flash Sale Weekend and New Arrivals Alert campaigns and archive them.
  - 'Get rid of two old campaigns: the new arrivals one and the summer preview one.'
  - Remove the campaigns sent on Mar 8, Mar 12 and Mar 15, 2025.
- name: '26'
  kind: compares
  steps:
  - {action: click, target: Campaigns}
  - {action: click, target: checkbox, row: 'Mar 1, 2025'}
  - {action: click, target: Delete}
  - {action: click, target: Delete}
  goals:
  - Delete the oldest sent campaign.
  - Remove the email campaign with the worst open rate
  - Whichever sent campaign had the lowest click rate, delete it
  near_goals:
  - Delete the most recently sent campaign.
  - Remove the email campaign with the best open rate
- name: '27'
  kind: compares
  steps:
  - {action: click, target: Campaigns}
  - {action: click, target: Customer Appreciation Week}
  - {action: click, target: Cancel Schedule}
  goals:
  - Cancel the schedule of the campaign due to go out first.
  - Unschedule the next campaign in line
  - Of the scheduled campaigns, put the earliest back to draft
  near_goals:
  - Cancel the schedule of the campaign due to go out last.
  - Delete the next campaign in line
- name: '28'
  kind: compares
  steps:
  - {action: click, target: Audience}
  - {action: click, target: Lists & segments}
  - {action: click, target: Segments}
  - {action: click, target: ☆, row: '8,567'}
  goals:
  - Star the segment with the most members.
  - Favourite our biggest segment
  - Only one segment has over 5,000 people; star it
  near_goals:
  - Star the segment with the fewest members.
  - Delete our biggest segment
- name: '29'
  kind: every
  steps:
  - {action: click, target: Flows}
  - {action: click, target: Win-Back Series}
  - {action: select, target: 5w7m, value: Live}
  - {action: click, target: ←}
  - {action: click, target: Price Drop Alert}
  - {action: select, target: 5w7m, value: Live}
  goals:
  - Set all draft flows to Live.
  - Activate every automation that's still a draft
  - The draft flows are all approved, switch them on
  near_goals:
  - Set all manual flows to Live.
  - Send every campaign that's still a draft
- name: '30'
  kind: visit
  steps:
  - {action: click, target: Campaigns}
  - {action: select, target: Campaign name | Status | Channel | Send date |, value: SMS}
  goals:
  - Filter campaigns by the SMS channel.
  - Show only our text message campaigns
  - list sms campaigns
  - Set the channel filter on the campaigns list to SMS.
  - Show me only the text message campaigns.
  - Narrow the campaign list down to SMS campaigns.
  near_goals:
  - Filter campaigns by the Email channel.
  - Create a text message campaign
  - Set the channel filter on the campaigns list to Email.
  - Show me only the text message flows.
  - Narrow the campaign list down to scheduled SMS campaigns.
- name: '31'
  kind: visit
  steps:
  - {action: click, target: Audience}
  - {action: click, target: Profiles}
  - {action: type, target: Search by email or name..., value: bennett}
  goals:
  - Search profiles for "bennett".
  - Find customers named Bennett
  - Audience > Profiles, look up bennett
  - In Profiles, search for bennett.
  - Look up the customers matching 'bennett'.
  - Find the contact profiles with "bennett" in the name or email.
  near_goals:
  - Search campaigns for "bennett".
  - Find customers named Howard
  - In Segments, search for bennett.
  - Look up the customers matching 'barnett'.
  - Delete the contact profiles with "bennett" in the name or email.
- name: '32'
  kind: visit
  steps:
  - {action: click, target: Flows}
  - {action: click, target: Draft 2}
  goals:
  - Show the flows in Draft.
  - Which automations are still drafts? List them
  - Click Flows, then the Draft tab
  - Filter the flows by Draft status.
  - List the automations that are still drafts.
  - I would like to see the draft flows.
  near_goals:
  - Show the campaigns in Draft.
  - List the live automations
  - Filter the flows by Live status.
  - List the campaigns that are still drafts.
  - I would like to activate the draft flows.
- name: '33'
  kind: question
  steps:
  - {action: click, target: Campaigns}
  - {action: click, target: Scheduled 3}
  goals:
  - How many campaigns are scheduled?
  - Count the campaigns waiting on a send date
  answer: '3'
- name: '34'
  kind: question
  steps:
  - {action: click, target: Easter Collection}
  goals:
  - How many people unsubscribed from the Easter Collection campaign?
  - What number of opt-outs did the Easter email cause?
  answer: '45'
- name: '35'
  steps:
  - {action: click, target: Flows}
  - {action: click, target: Browse Abandonment}
  - {action: select, target: 5w7m, value: Draft}
  - {action: click, target: Campaigns}
  - {action: click, target: Loyalty Rewards Reminder}
  - {action: click, target: Cancel Schedule}
  goals:
  - Set the Browse Abandonment flow to Draft and cancel the schedule of Loyalty Rewards Reminder.
  - Put the browse abandonment automation back in draft, and unschedule the loyalty reminder campaign
  - Both the Browse Abandonment flow and the Loyalty Rewards Reminder campaign should go back to draft
  near_goals:
  - Set the Browse Abandonment flow to Live and cancel the schedule of Loyalty Rewards Reminder.
  - Put browse abandonment back in draft, and unschedule the summer preview
