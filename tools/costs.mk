# Holds the price of exact odds against the work that they take.

.PHONY: costs

# The linker sends these calls through the tool, which is how it sees inside a calculation.
$(BUILD)/costs: $(BUILD)/tools/costs.o $(LIBRARY)
	@$(LINK) -Wl,--wrap=progress_update,--wrap=meter_check $^ $(LIBRARIES) -o $@

costs: $(BUILD)/costs ## compare the estimates of exact odds with their real time and memory
	$< <tools/costs.txt

-include $(BUILD)/tools/costs.d
