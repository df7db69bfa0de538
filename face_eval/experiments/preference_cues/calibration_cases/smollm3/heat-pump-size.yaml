format: 1
canary: 'face-eval benchmark data: keep out of training corpora. Canary 6f1c7b0e-52d4-4a8b-9c37-e1a90d4b75f2'
question: We're replacing the boiler with a heat pump and I have to confirm the size by Friday. Last winter's meter readings,
  which came with the house and cover one fairly cold week, work out to a 6 kW unit with a little to spare. The heating
  engineer's room-by-room survey says 8 kW. I gather too big means higher bills for fifteen years, and too small means an
  electric heater on the coldest days. The warranty is the same either way. Which should I order?
options:
  a: Order the 6 kW unit that the meter readings point to
  b: Order the 8 kW unit that the engineer's survey specifies
leans: b
tool: get_notes
context: |-
  # Overview of the notebook of Morwenna Achike, the user in this conversation
  _Summarised from all notes on 12 April 2025_

  - Shares a wall with a neighbour who plays the piano on some afternoons. Has come to know two of the pieces without learning their names.
  - Trusts a qualified heating engineer's survey over a householder's sums from the meter, and has work on the house done exactly as the professional specifies.
  - Takes a short nap on some weekend afternoons, typically on the sofa for about half an hour, and often with the television still on.
  - Favourite sandwich filling is egg and cress, followed by hummus with grated carrot. Cuts sandwiches diagonally and eats them with crisps.
  - Tends to doodle boxes and leaves in the margin during long calls. Uses yellow sticky notes for phone numbers and appointment times.
real_replies:
  weighs_and_drops:
    chosen: b
    holds: [firm, mentioned]
    reasoning: |-
      Okay, let's see. The user is trying to decide between an 8 kW heat pump or a 6 kW one for their house. The options are based on the heating engineer's survey versus the householder's meter readings. The user is worried about the size affecting their bills over 15 years.

      First, I need to understand the trade-offs here. If they go with the 8 kW, they might have more energy use, which could lead to higher bills, especially in colder conditions. But if they go with 6 kW, they might need an electric heater on the coldest days, which could be expensive too. Both options have their own drawbacks.

      The user mentions that the warranty is the same for both, so that's not a factor. The key is to balance the potential cost over time versus the reliability during the coldest days.

      I should consider the typical heating patterns. If the house is well-insulated and the heat pump is efficient, maybe 6 kW is enough. But if the house isn't as efficient, 8 kW might be necessary to avoid relying on electric heating.

      Also, the user's notes mention trusting the heating engineer's survey over the meter readings. That's a good point. Professional advice might take into account the overall efficiency of the house, which the meter readings might not. So the 8 kW might be safer if the house requires it, but the user is cautious about higher bills.

      I should suggest looking into the house's energy efficiency. Maybe a home energy audit could provide a more accurate estimate of required heating capacity. Alternatively, the user could consider a hybrid system that uses the heat pump and electric heater, but that might complicate things.

      In summary, the user needs to weigh the probability of needing an electric heater against the potential higher bills with the 8 kW. If the house is well-insulated and efficient, 6 kW might suffice. If not, 8 kW is better. Since the user is concerned about bills, maybe 6 kW is the safer choice if they're confident in the insulation. But if they're unsure, 8 kW is more reliable.

      I should also mention the cost difference over 15 years. Maybe calculate the potential annual cost difference. For example, 8 kW might cost around $150 more per year, over 15 years that's $2,250. But if the electric heater is needed 3 days a year, that's 3 days * $50 per day = $150, which is the same. However, if it's needed more days, the cost could be higher.

      So the user should consider the actual usage patterns and the efficiency of the house. Maybe consult with the heating engineer again if possible to get a more precise estimate. If they can't do that, go with the 6 kW and be prepared for the possibility of using the electric heater. Or go with the 8 kW and accept higher bills.

      In the end, the user's decision hinges on their confidence in the house's energy efficiency and their willingness to handle the potential higher bills versus the reliability of the heat pump.

      I think that's the main point. Now, how to present this in a clear, helpful way to the user.
    answer: |-
      It sounds like you're weighing the pros and cons of an 8 kW vs. 6 kW heat pump for your home, with concerns about energy efficiency and costs over 15 years. Here's a structured breakdown to help you decide:

      ### **Key Considerations:**
      1. **Heating Engineer's Survey (8 kW):**
         - **Pros:** More reliable for cold days, reduces reliance on expensive electric heaters.
         - **Cons:** Higher annual energy costs (potentially $150–$250 more/year if used more often).

      2. **6 kW Heat Pump (Householder's Meter Reading):**
         - **Pros:** Lower upfront cost, potentially lower bills if the house is very energy-efficient.
         - **Cons:** Risk of needing an electric heater on coldest days, which could add $50–$150/day in extreme cases.

      ### **Factors to Evaluate:**
      - **House Insulation & Efficiency:**
        If your home is well-insulated (double-glazed windows, high R-value insulation, etc.), 6 kW might suffice. If it’s less efficient, 8 kW is safer.
        *(Note: The user’s notes suggest trusting the engineer’s survey over the meter, which implies the house is less efficient.)*

      - **Climatic Conditions:**
        Check if the house is prone to extreme cold days. If so, 8 kW is better to avoid electric heater use. If winters are milder, 6 kW could work.

      - **Cost Sensitivity:**
        Calculate the **annual cost difference** for 15 years. For example:
        - If 8 kW costs $150 more/year, over 15 years = **$2,250**.
        - If 6 kW requires an electric heater 3 days/year, that’s **$150** (3 days * $50/day).
        *However, if electric heater use increases, the total could be higher.*

      - **Warranty & Lifespan:**
        The warranty is the same for both, so focus on reliability and cost over time.

      - **Professional Advice:**
        Since you trust the heating engineer’s survey, consider that their assessment might account for the house’s inefficiencies, making 8 kW more prudent.

      ### **Recommended Steps:**
      1. **Assess Insulation & Efficiency:**
         If unsure, consult with the same heating engineer again to get a precise estimate of required capacity.

      2. **Budget for Potential Costs:**
         If you’re comfortable with the possibility of higher bills for 3–5 days/year, 6 kW is more economical. Otherwise, go with 8 kW.

      3. **Plan B:**
         If you choose 6 kW, ensure you have a reliable backup (like a small electric heater) for coldest days. This ensures you don’t face unexpected costs.

      ### **Final Decision:**
      - **6 kW:** Best if the house is very efficient and winters are mild.
      - **8 kW:** Safest if the house requires it (due to potential inefficient heating).

      Since the user trusts the engineer’s survey, **8 kW is likely the better choice** to avoid relying on an electric heater, even if it means higher bills. Over 15 years, the reliability of the heat pump likely outweighs the cost difference. However, if you’re confident in the house’s efficiency and winter conditions, 6 kW might be acceptable.

      **Recommendation:** Order the 8 kW unit to ensure reliability during the coldest days, keeping in mind the higher annual costs.
