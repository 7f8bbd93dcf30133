# Model-labelled. README.md names the application.
application: amazon_seller
demonstrations:
- name: '1'
  steps:
  - {action: click, target: Manage Inventory}
  - {action: click, target: Delete, row: 'Evergreen Bamboo Cutting Board Set, 3-Piece'}
  - {action: click, target: Delete}
  goals:
  - Delete the listing Evergreen Bamboo Cutting Board Set, 3-Piece.
  - Permanently remove the cutting boards from my catalog
  - delete SKU EHG-BOARD-BAM-01
  near_goals:
  - Close the listing Evergreen Bamboo Cutting Board Set, 3-Piece.
  - Permanently remove the coasters from my catalog
- name: '2'
  steps:
  - {action: click, target: Manage Inventory}
  - {action: click, target: Close, row: Placemats}
  goals:
  - Close the listing Evergreen Bamboo Placemats, Set of 6.
  - Stop selling the placemats for now, but keep the listing
  - make EHG-PLMAT-BAM-01 inactive
  - In Manage Inventory, close the Bamboo Placemats listing.
  - We are pausing sales of the bamboo placemats, so make that product inactive.
  - Deactivate the listing with SKU EHG-PLMAT-BAM-01.
  near_goals:
  - Delete the listing Evergreen Bamboo Placemats, Set of 6.
  - Relist the bamboo placemats
  - In Manage Inventory, delete the Bamboo Placemats listing.
  - We are pausing sales of the bamboo cutting boards, so make that product inactive.
  - Reactivate the listing with SKU EHG-PLMAT-BAM-01.
- name: '3'
  steps:
  - {action: click, target: Manage Inventory}
  - {action: click, target: $29.99, row: EB}
  - {action: type, target: $, value: '27'}
  - {action: press, target: $, value: Enter}
  goals:
  - Change the price of the Bamboo Cutting Board Set to 27.
  - Sell the cutting boards for $27
  - A rival undercut us; reprice EHG-BOARD-BAM-01 at 27 dollars.
  - Set the price of Evergreen Bamboo Cutting Board Set, 3-Piece to $27.
  - Mark the cutting board set down from $29.99 to $27.
  - To match a competitor, sell SKU EHG-BOARD-BAM-01 for 27 dollars.
  near_goals:
  - Change the available quantity of the Bamboo Cutting Board Set to 27.
  - Sell the cutting boards for $32
  - Set the quantity of Evergreen Bamboo Cutting Board Set, 3-Piece to 27.
  - Mark the cutting board set down from $29.99 to $25.
  - To match a competitor, sell SKU EHG-PLMAT-BAM-01 for 27 dollars.
- name: '4'
  steps:
  - {action: click, target: Unshipped orders}
  - {action: click, target: Cancel, row: 'Apr 10, 2026 02:05 PM'}
  - {action: click, target: Cancel Order}
  goals:
  - Cancel order 114-7234891-5678901.
  - Call off the unshipped water bottle order
  - In unshipped orders, click Cancel on the $24.99 one and confirm.
  - Cancel the unshipped order numbered 114-7234891-5678901.
  - We are out of stock, so call off Sarah T.'s water bottle order.
  - Mark the Apr 10 order for the stainless steel water bottle as cancelled.
  near_goals:
  - Confirm shipment of order 114-7234891-5678901.
  - Call off the unshipped mug order
  - Cancel the unshipped order numbered 114-8901234-5678923.
  - We are out of stock, so postpone Sarah T.'s water bottle order.
  - Mark the Apr 10 order for the stainless steel water bottle as shipped.
- name: '5'
  steps:
  - {action: click, target: Unshipped orders}
  - {action: click, target: Ship, row: 'Apr 10, 2026 04:30 PM'}
  - {action: select, target: Carrier, value: UPS}
  - {action: type, target: Enter tracking number, value: 1Z884420}
  - {action: click, target: Confirm Shipment}
  goals:
  - Ship order 114-8901234-5678923 with UPS, tracking number 1Z884420.
  - The three ceramic mugs went out by UPS as 1Z884420, mark them shipped
  - 'mug order: shipped, UPS, "1Z884420"'
  - Confirm shipment of order 114-8901234-5678923 with carrier UPS and tracking number 1Z884420.
  - David K.'s mugs went out by UPS under 1Z884420; mark the order as shipped.
  - Using tracking code "1Z884420", record the ceramic mug order as dispatched via UPS.
  near_goals:
  - Ship order 114-8901234-5678923 with DHL, tracking number 1Z884420.
  - 'water bottle order: shipped, UPS, "1Z884420"'
  - Confirm shipment of order 114-8901234-5678923 with carrier USPS and tracking number 1Z884420.
  - David K.'s mugs went out by UPS under 1Z884402; mark the order as shipped.
  - Using tracking code "1Z884420", record the water bottle order as dispatched via UPS.
- name: '6'
  steps:
  - {action: click, target: Buyer messages awaiting reply}
  - {action: click, target: Gift wrapping options}
  - {action: type, target: Type your reply..., value: 'Yes, gift wrap is free'}
  - {action: click, target: Send}
  goals:
  - Reply "Yes, gift wrap is free" to Laura B.'s message.
  - 'Answer the buyer asking about wrapping: Yes, gift wrap is free'
  - tell Laura Yes, gift wrap is free
  - Send the reply 'Yes, gift wrap is free' to the "Gift wrapping options" message.
  - Laura is waiting for an answer; write back "Yes, gift wrap is free".
  - 'Answer the buyer''s question on order 114-4567890-1234567 with: Yes, gift wrap is free'
  near_goals:
  - Reply "Yes, gift wrap is free" to Sarah T.'s message.
  - Mark Laura's wrapping question as needing no response
  - Send the reply 'Yes, gift wrap is extra' to the "Gift wrapping options" message.
  - Peter is waiting for an answer; write back "Yes, gift wrap is free".
  - 'Refund order 114-4567890-1234567 and answer the buyer''s question with: Yes, gift wrap is free'
- name: '7'
  steps:
  - {action: click, target: Buyer messages awaiting reply}
  - {action: click, target: Terracotta pot sizes}
  - {action: click, target: Mark as no response needed}
  goals:
  - Mark "Terracotta pot sizes" as no response needed.
  - Peter's message doesn't need an answer, flag it that way
  - 'buyer messages: no reply required for the pot question'
  - Mark Peter K.'s message as no response needed.
  - Flag the question about terracotta pot sizes as not requiring a reply.
  - I already phoned the buyer, so set the message on order 114-9012345-6789012 to "no response needed".
  near_goals:
  - Mark "Delivery time question" as no response needed.
  - Delete Peter's message
  - Mark Laura B.'s message as no response needed.
  - Flag the question about terracotta pot sizes as requiring a reply.
  - I already phoned the buyer, so set the message on order 114-9012345-6789012 to "unread".
- name: '8'
  steps:
  - {action: click, target: Return requests pending}
  - {action: click, target: Approve, row: 4/8/2026}
  goals:
  - Approve the return for order 114-4567890-1234568.
  - Let the buyer send back the Sea Breeze candle
  - accept the April 8 return request
  - Approve the pending return request on order 114-4567890-1234568.
  - We sent the wrong item, so accept the Sea Breeze candle return.
  - Authorize the return whose reason is "Different from what was ordered".
  near_goals:
  - Deny the return for order 114-4567890-1234568.
  - accept the April 7 return request
  - Deny the pending return request on order 114-4567890-1234568.
  - We sent the wrong item, so accept the Lavender candle return.
  - Authorize the return whose reason is "Different from what was ordered" and message the buyer.
- name: '9'
  steps:
  - {action: click, target: Return requests pending}
  - {action: click, target: Deny, row: 4/7/2026}
  - {action: type, target: Provide reason for denying this return..., value: Candle was fully used}
  - {action: click, target: Deny Return}
  goals:
  - Deny the return for order 114-7823456-1234567 with the reason "Candle was fully used".
  - Refuse the pending lavender candle return because Candle was fully used
  - 'reject the 4/7 return: Candle was fully used'
  - With "Candle was fully used" as the reason for denial, deny the return on order 114-7823456-1234567.
  - 'Reject the lavender candle return and explain: Candle was fully used'
  - Turn down the 4/7/2026 return request, noting 'Candle was fully used'.
  near_goals:
  - Deny the return for order 114-4567890-1234568 with the reason "Candle was fully used".
  - 'reject the 4/7 return: Outside the return window'
  - With "Candle was partly used" as the reason for denial, deny the return on order 114-7823456-1234567.
  - 'Reject the Sea Breeze candle return and explain: Candle was fully used'
  - Accept the 4/7/2026 return request, noting 'Candle was fully used'.
- name: '10'
  steps:
  - {action: click, target: Advertising}
  - {action: check, target: 'Sponsored Products | $20.00 | $987.34 | $4,123.50 | 23.9%', value: 'off'}
  goals:
  - Pause the Kitchen Essentials campaign.
  - Stop running the kitchen ads for now
  - 'Campaign Manager: switch off Kitchen Essentials'
  - Set Kitchen Essentials - Sponsored Products to Paused.
  - We are over budget, so stop the Kitchen Essentials ads for now.
  - Switch off the kitchen advertising campaign.
  near_goals:
  - Archive the Kitchen Essentials campaign.
  - Stop running the candle ads for now
  - Set Kitchen Essentials - Sponsored Products to Archived.
  - We are over budget, so stop the Home Fragrance ads for now.
  - Switch on the kitchen advertising campaign.
- name: '11'
  steps:
  - {action: click, target: Advertising}
  - {action: check, target: 'Sponsored Display | $15.00 | $567.89 | $1,234.56 | 46.0%', value: 'on'}
  goals:
  - Enable the Home Fragrance campaign.
  - Resume the paused display ads
  - turn the fragrance ads back on
  - In Campaign Manager, enable Home Fragrance - Sponsored Display.
  - The candles are back in stock, so resume the Home Fragrance ads.
  - Turn the paused fragrance campaign back on.
  near_goals:
  - Pause the Home Fragrance campaign.
  - Raise the fragrance ads' budget
  - In Campaign Manager, pause Home Fragrance - Sponsored Display.
  - The candles are back in stock, so resume the Home Fragrance ads and raise their budget.
  - Turn the paused kitchen campaign back on.
- name: '12'
  steps:
  - {action: click, target: lucide settings}
  - {action: click, target: Edit, row: Store Name}
  - {action: type, target: Store Name, value: Evergreen Living}
  - {action: click, target: Save}
  goals:
  - Change the store name to "Evergreen Living".
  - We've rebranded the shop as Evergreen Living; update it
  - storefront name = Evergreen Living
  - In Account Settings, edit the Store Name to Evergreen Living.
  - We have rebranded, so call the shop 'Evergreen Living'.
  - Rename my storefront from Evergreen Home Goods to "Evergreen Living".
  near_goals:
  - Change the legal name to "Evergreen Living".
  - storefront name = Evergreen Kitchen
  - In Account Settings, edit the Legal Name to Evergreen Living.
  - We have rebranded, so call the shop 'Evergreen Lifestyle'.
  - Rename my storefront from "Evergreen Living" to Evergreen Home Goods.
- name: '13'
  steps:
  - {action: click, target: lucide menu}
  - {action: click, target: Notification Preferences}
  - {action: check, target: Promotional emails and newsletters from Amazon, value: 'on'}
  goals:
  - Turn on Promotions emails in Notification Preferences.
  - Sign me up for Amazon's newsletters
  - promo emails on
  - Enable the Promotions notification preference.
  - Subscribe me to Amazon's promotional emails and newsletters.
  - I want to start receiving marketing emails from Amazon.
  near_goals:
  - Turn off Promotions emails in Notification Preferences.
  - Sign me up for low stock emails
  - Enable the Reports notification preference.
  - Unsubscribe me from Amazon's promotional emails and newsletters.
  - I want to start receiving marketing emails and texts from Amazon.
- name: '14'
  steps:
  - {action: click, target: lucide menu}
  - {action: click, target: Notification Preferences}
  - {action: check, target: Email when a new order is placed, value: 'off'}
  - {action: check, target: Scheduled reports and analytics summaries, value: 'off'}
  goals:
  - Turn off the Order Confirmation and Reports notifications.
  - Stop emailing me about each new order, and stop the scheduled analytics summaries
  - 'Too much mail: disable new-order and report emails.'
  - In Notification Preferences, disable Reports and Order Confirmation.
  - Stop emailing me about new orders and scheduled reports.
  - My inbox is overflowing, so opt me out of analytics summaries and order confirmations.
  near_goals:
  - Turn off the Return Request and Reports notifications.
  - Stop emailing me about each new order
  - In Notification Preferences, enable Reports and Order Confirmation.
  - Stop emailing me about new returns and scheduled reports.
  - My inbox is overflowing, so opt me out of analytics summaries, buyer messages and order confirmations.
- name: '15'
  steps:
  - {action: click, target: lucide menu}
  - {action: click, target: Shipping Settings}
  - {action: select, target: Default Shipping Service, value: UPS Ground}
  - {action: select, target: Handling Time, value: 1 day}
  - {action: click, target: Save Settings}
  goals:
  - Set the default shipping service to UPS Ground and handling time to 1 day.
  - From now on we dispatch within one day, using UPS Ground by default
  - 'shipping settings: UPS Ground, 1-day handling'
  - In Shipping Settings, choose a handling time of 1 day and UPS Ground as the default service.
  - Ship with UPS Ground by default, and allow one day for handling.
  - Make UPS Ground our standard delivery method, with 1 day to prepare orders.
  near_goals:
  - Set the default shipping service to UPS Ground and handling time to 3 days.
  - 'shipping settings: USPS First Class, 1-day handling'
  - In Shipping Settings, choose a handling time of 2 days and UPS Ground as the default service.
  - Ship with FedEx Ground by default, and allow one day for handling.
  - Make UPS Ground our standard delivery method, with 1 day to return orders.
- name: '16'
  steps:
  - {action: click, target: lucide menu}
  - {action: click, target: Shipping Settings}
  - {action: type, target: Address Line 1, value: 90 Depot Road}
  - {action: type, target: Postal Code, value: '78745'}
  - {action: click, target: Save Settings}
  goals:
  - Change the return address to "90 Depot Road", postal code 78745.
  - Our warehouse moved across town to 90 Depot Road, 78745; returns should go there
  - return address street 90 Depot Road, zip 78745
  near_goals:
  - Change the return address to "90 Depot Road", Dallas, postal code 78745.
  - return address street 90 Depot Road, zip 78754
- name: '17'
  steps:
  - {action: click, target: '4'}
  - {action: click, target: Mark all read}
  goals:
  - Mark all notifications read.
  - Clear the unread count on the bell
  - Open the notifications and click Mark all read.
  - Open the notifications and mark all of them read.
  - I have seen every alert, so flag them all as read.
  - Clear the unread count on my notifications.
  near_goals:
  - Mark all buyer messages read.
  - Turn all notifications off
  - Open the notifications and mark all of them unread.
  - I have seen every buyer message, so flag them all as read.
  - Clear the unread count on my notifications and turn them off.
- name: '18'
  kind: compares
  steps:
  - {action: click, target: Advertising}
  - {action: check, target: 'Sponsored Products | $25.00 | $1,845.67 | $6,789.00 | 27.2%', value: 'off'}
  goals:
  - Pause the campaign with the highest spend.
  - Switch off whichever ad campaign has cost the most so far
  - Only one campaign has spent over $1,000; pause it.
  near_goals:
  - Pause the campaign with the lowest spend.
  - Switch off whichever ad campaign has the biggest daily budget
- name: '19'
  steps:
  - {action: click, target: Unshipped orders}
  - {action: click, target: Ship, row: 'Apr 9, 2026 02:30 PM'}
  - {action: select, target: Carrier, value: FedEx}
  - {action: type, target: Enter tracking number, value: '77410093'}
  - {action: click, target: Confirm Shipment}
  goals:
  - Ship order 114-3456789-0123456 with FedEx, tracking 77410093.
  - The candle gift set order left with FedEx under 77410093; confirm it
  - '$39.99 unshipped order: dispatched, FedEx 77410093'
  - Confirm shipment for order 114-3456789-0123456, entering FedEx as the carrier and 77410093 as the tracking number.
  - FedEx picked up James W.'s order, so mark it shipped with tracking 77410093.
  - Record the Soy Candle Gift Set order as sent under FedEx number '77410093'.
  near_goals:
  - Ship order 114-3456789-0123456 with USPS, tracking 77410093.
  - The candle gift set order left with FedEx under 77410039; confirm it
  - Confirm shipment for order 114-3456789-0123456, entering UPS as the carrier and 77410093 as the tracking number.
  - FedEx picked up David K.'s order, so mark it shipped with tracking 77410093.
  - Record the Soy Candle Gift Set order as sent under FedEx number '77410039'.
- name: '20'
  kind: compares
  steps:
  - {action: click, target: Unshipped orders}
  - {action: click, target: Cancel, row: 114-2345678-9012345}
  - {action: click, target: Cancel Order}
  goals:
  - Cancel the oldest unshipped order.
  - Call off the most valuable order still waiting to ship
  - 'unshipped order with the highest total: cancel'
  near_goals:
  - Cancel the newest unshipped order.
  - Ship the most valuable order still waiting to go out
- name: '21'
  kind: every
  steps:
  - {action: click, target: Return requests pending}
  - {action: click, target: Approve, row: 4/7/2026}
  - {action: click, target: Approve, row: Sea Breeze}
  goals:
  - Approve all pending return requests.
  - Say yes to every return awaiting a decision
  - clear the returns queue by accepting them all
  near_goals:
  - Deny all pending return requests.
  - Approve only the oldest pending return
- name: '22'
  kind: every
  steps:
  - {action: click, target: Advertising}
  - {action: check, target: 'Sponsored Products | $25.00 | $1,845.67 | $6,789.00 | 27.2%', value: 'off'}
  - {action: check, target: 'Sponsored Products | $30.00 | $312.45 | $1,189.60 | 26.3%', value: 'off'}
  goals:
  - Pause every campaign with a daily budget over $20.
  - Switch off all ads budgeted at $25 a day or more
  - 'Cutting costs: any campaign above 20 dollars daily gets paused.'
  near_goals:
  - Pause every campaign with a daily budget under $25.
  - Switch off all enabled ads
- name: '23'
  kind: visit
  steps:
  - {action: click, target: Manage Inventory}
  - {action: click, target: Suppressed (1)}
  goals:
  - Show the Suppressed listings in inventory.
  - Let me see the products Amazon has suppressed
  - inventory > suppressed tab
  near_goals:
  - Show the Incomplete listings in inventory.
  - Delete the suppressed product
- name: '24'
  kind: visit
  steps:
  - {action: click, target: lucide menu}
  - {action: click, target: Payments}
  goals:
  - Open the Payments report.
  - Show me my payouts page
  - menu, then Payments
  - Go to Payments under Reports.
  - I want to check my payouts, so show the payments page.
  - Bring up the report on my payments.
  near_goals:
  - Open Business Reports.
  - Request a payout now
  - Go to Business Reports under Reports.
  - I want to check my payouts, so show the payments page and request a transfer.
  - Download the report on my payments.
- name: '25'
  kind: question
  steps:
  - {action: click, target: lucide settings}
  goals:
  - What is my Seller ID?
  - Look up our merchant identifier
  answer: A2B7C9D1E3F5G7H9
- name: '26'
  kind: question
  steps:
  - {action: click, target: Advertising}
  goals:
  - How many campaigns are enabled?
  - Count the ad campaigns currently running
  answer: '3'
