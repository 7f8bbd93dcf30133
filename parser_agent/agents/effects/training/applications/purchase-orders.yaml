about: purchase orders, approvals and vendor records for a company's procurement department
screens:
- way: Administration > Approval policy
  visits: Open the approval policy // Navigate to the rules on who signs off spending
  switches:
  - label: Require approval
    note: Applies to all purchase orders
    key: approval.enabled
    on: Require approval for purchase orders // No PO may go out without sign-off // Institute an authorization step for all purchasing
    off: Stop requiring approval // Orders may be issued with no sign-off whatsoever // Abolish the authorization step altogether
  - label: Prohibit self-approval
    key: approval.allowSelf
    inverted: yes
    on: Prohibit self-approval // Requesters must not sign off their own orders // The auditors object to people authorizing their own spending, so prevent it
    off: Permit self-approval // Staff may sign off their own requests // Lift the ban on authorizing one's own orders
  - label: Re-approve on change
    key: approval.resetOnEdit
    on: Enable re-approve on change // An edited order must be signed off afresh // Amendments should restart the approval chain
    off: Disable re-approve on change // Edits should not trigger another sign-off // Let an approval stand after amendments
  - label: Three-way match
    note: Compare order, receipt and invoice before payment
    key: approval.match3
    on: Enforce three-way match // Pay only when order, receipt and invoice agree // Check invoices against both the PO and the delivery
    off: Suspend three-way match // Payment need not wait for order, receipt and invoice to agree // Discontinue checking invoices against POs and deliveries
  choices:
  - label: Escalate after
    key: approval.escalateDays
    options:
      1 day: 1 day // twenty-four hours
      3 days: 3 days // three days
      7 days: 7 days // one week
    goals: Escalate after <value> // Unanswered requests should go up the chain in <value> // Approvers have <value> before their manager is involved
    implied:
      1 day: Escalate stalled requests at the earliest opportunity
  - label: Final approver
    key: approval.finalRole
    options:
      Department head: the department head // the head of the requesting team
      Controller: the controller // the financial controller
      CFO: the CFO // the finance chief
    goals: Make <value> the final approver // The last word on spending belongs to <value> // End the sign-off chain with <value>
  fields:
  - label: Auto-approve under
    key: approval.autoLimit
    values: 100 // 250 // 750 // 2000
    goals: Auto-approve orders under <value> // Purchases below <value> dollars should pass automatically // Set the small-spend threshold at <value>
- way: Administration > Documents
  visits: Go to the document settings // Display the options for how our POs are numbered and issued
  switches:
  - label: Attach T&Cs
    key: docs.attachTerms
    on: Attach T&Cs to orders // Our legal conditions should accompany each PO // Enclose the standard small print
    off: Do not attach T&Cs // Issue POs without the legal conditions // Omit the standard small print
  - label: CC requester
    key: docs.ccRequester
    on: CC the requester // Whoever asked for the goods should be copied on the PO // Keep originators in the loop when orders go out
    off: Stop CCing the requester // Originators complain of too much mail, so leave them off // Do not copy the person who raised the order
  - label: Suppress prices on receiving copy
    key: docs.dockShowsPrices
    inverted: yes
    on: Suppress prices on the receiving copy // The loading dock should not see what things cost // Blank out amounts on the warehouse's paperwork
    off: Show prices on the receiving copy // Dock staff may see costs // Restore amounts to the warehouse's paperwork
  choices:
  - label: Default terms
    key: docs.defaultTerms
    options:
      Net 15: Net 15 // fifteen days
      Net 30: Net 30 // thirty days
      Net 60: Net 60 // sixty days
    goals: Set the default terms to <value> // Our standard payment period is now <value> // Unless otherwise agreed, suppliers are paid on <value>
    implied:
      Net 60: By default, take as long as possible to pay
  - label: Transmit as
    key: docs.format
    options:
      PDF: PDF // a PDF attachment
      EDI: EDI // electronic data interchange
      Paper: paper // hard copy
    goals: Transmit orders as <value> // Suppliers should receive POs in the form of <value> // Change the outgoing format to <value>
  fields:
  - label: Number prefix
    key: docs.poPrefix
    values: PUR- // FY26- // NVX-PO- // HQ/
    goals: Change the number prefix to <value> // Order numbers should begin with <value> // Put <value> in front of each new PO number
  - label: Bill-to
    key: docs.billTo
    values: Norvex Accounts Payable // Norvex Holdings LLC // Shared Services, Floor 3 // Norvex Labs Inc
    goals: Set the bill-to to <value> // Invoices are to be addressed to <value> // Suppliers should charge <value>
  buttons:
  - label: Restart numbering
    saves: docs.nextSeq=1
    says: Sequence restarted
    goals: Restart the numbering // It is a new fiscal year, so count POs from one again // Reset the order sequence
- way: Purchasing > Orders
  visits: Open the purchase orders // Show the PO register
  list: purchaseOrders
  columns: PO | Description | Requester | Amount
  rows:
    PO-7012 | Laptops for Sales | H. Brandt | $14,200: PO-7012 // the laptop order for Sales
    PO-7021 | Laptops for Design | M. Ito | $9,850: PO-7021 // the Design team's laptop purchase
    PO-7033 | Office chairs | H. Brandt | $3,120: the office chair order // Brandt's seating request
    PO-7040 | Lab reagents | S. Achebe | $1,475: the reagent order // the PO for lab chemicals
    PO-7044 | Lab freezer | S. Achebe | $6,900: the lab freezer order // PO-7044
  asks:
    Requester: Who requested <row> // Identify the originator of <row>
    Amount: What is the amount of <row> // State the value of <row>
  buttons:
  - label: Approve
    saves: status=APPROVED
    says: Order approved
    goals: Approve <row> // Sign off on <row> // <row> has my authorization // Give <row> the green light
  - label: Reject
    confirm: Reject this order? The requester cannot resubmit it. > Reject
    saves: status=REJECTED
    goals: Reject <row> // Deny <row> // There is no budget for <row>, so refuse it // <row> is not to be authorized
  - label: Return for edits
    saves: status=DRAFT
    goals: Return <row> for edits // Send <row> back to be corrected // <row> needs rework by its author // Ask the requester to revise <row>
  - label: Issue
    saves: status=ISSUED
    says: Sent to vendor
    goals: Issue <row> // Transmit <row> to the supplier // The vendor is waiting on <row>, so send it out // Dispatch <row> to the vendor
  - label: Copy
    saves: copied
    goals: Copy <row> // Raise an identical order to <row> // Duplicate <row> // Use <row> as the basis for a second PO
  switches:
  - label: CapEx
    key: isCapex
    on: Mark <row> as CapEx // Capitalize <row> // Treat <row> as a fixed-asset purchase
    off: Clear CapEx on <row> // <row> is an operating expense // Do not capitalize <row>
  choices:
  - label: Cost center
    key: costCtr
    options:
      100 Corporate: Corporate // cost center 100
      220 Research: Research // the R&D budget
      340 Facilities: Facilities // the buildings budget
    goals: Set the cost center of <row> to <value> // Charge <row> to <value> // <row> should come out of <value>
  fields:
  - label: Need by
    key: needBy
    values: March 28 // June 2 // August 15 // October 31
    goals: Set the need-by date of <row> to <value> // <row> must be delivered by <value> // We require <row> no later than <value>
  forms:
  - open: Raise PO
    submit: Submit for approval
    says: Order submitted
    fields:
      Goods: safety goggles // printer toner // standing desks // network switches
      Quantity: 8 // 20 // 45 // 300
      Unit cost: 6.40 // 89 // 410 // 1250
    choices:
      Vendor: Calder Office // Meridon Scientific // Pyle Computing
    goals: Raise a PO for <Goods> // Order <Quantity> <Goods> from <Vendor> // Requisition <Goods> at <Unit cost> apiece // From <Vendor>, procure <Goods>, quantity <Quantity>, unit cost <Unit cost> // The department needs <Quantity> units of <Goods>, so submit an order
- way: Purchasing > Vendors
  visits: Open the vendor list // Bring up our suppliers
  list: vendors
  columns: Vendor | Category | Contact | YTD spend
  rows:
    Calder Office | Furniture | Joan Petrie | $28,400: Calder Office // our furniture supplier
    Calder Freight | Logistics | Ed Sorrel | $11,050: Calder Freight // the logistics vendor
    Meridon Scientific | Lab supplies | Wen Zhao | $63,700: Meridon Scientific // the lab supply company
    Meridon Staffing | Temp labor | Carla Ruiz | $40,200: Meridon Staffing // the temp agency
    Pyle Computing | IT hardware | Abe Novak | $97,300: Pyle Computing // the IT hardware vendor
  asks:
    Contact: Who is our contact at <row> // Whom should I speak to at <row>
    YTD spend: What is the YTD spend with <row> // How much have we paid <row> this year
  buttons:
  - label: Request tax form
    saves: taxForm=REQUESTED
    says: Request sent
    goals: Request a tax form from <row> // Ask <row> for their taxpayer paperwork // We have no tax details for <row>, so chase them // Have <row> submit tax documentation
  - label: Hold payments
    saves: payStatus=HELD
    goals: Hold payments to <row> // Freeze all money going to <row> // We are in dispute with <row>, so pay them nothing for now // Withhold remittances from <row>
  - label: Release payments
    saves: payStatus=OK
    goals: Release payments to <row> // Resume paying <row> // The dispute with <row> is settled, so unfreeze their money // Lift the payment stop on <row>
  - label: Deactivate
    confirm: Deactivate this vendor? History is retained. > Deactivate
    saves: active=false
    goals: Deactivate <row> // We no longer do business with <row> // Retire the record for <row> // Make <row> inactive
  switches:
  - label: Preferred
    key: preferred
    on: Mark <row> as preferred // Buyers should try <row> first // Add <row> to our favored suppliers
    off: Remove preferred status from <row> // <row> is no longer a first choice // Demote <row> to an ordinary supplier
  choices:
  - label: Terms
    key: payTerms
    options:
      Net 15: Net 15 // fifteen days
      Net 45: Net 45 // forty-five days
      Net 90: Net 90 // ninety days
    goals: Set the terms for <row> to <value> // We have negotiated <value> with <row> // The payment period for <row> should be <value>
  fields:
  - label: Legal name
    key: legalName
    values: Ashgrove Partners LLC // Trident Bay Inc // Northmark Group // Vellum & Stone Ltd
    goals: Change the legal name of <row> to <value> // <row> has rebranded as <value> // Rename <row> to <value>
  forms:
  - open: Onboard vendor
    submit: Create vendor
    says: Vendor created
    fields:
      Company: Ostrand Catering // Bluepeak Cleaning // Ferris Print // Juno Security
      Rep: Tess Moran // Ravi Nair // Paul Ekdahl // Lena Voss
      Email: orders@supplier.example // ar@trade.example // sales@vendor.example // desk@partner.example
    goals: Onboard the vendor <Company> // Register <Company> as a supplier, represented by <Rep> // Add <Company>, whose email is <Email> // <Rep> at <Email> is the contact for a new supplier, <Company>
