# Builds the reference page's HTML into the generator, as an array of its bytes.
$(BUILD)/tblgen $(BUILD)/libgenerator.a: $(BUILD)/obj/page.o

$(BUILD)/page.c: tblgen/doc/page.html
	@mkdir -p $(@D)
	{ echo 'const unsigned char page_html[] = {'; od -An -v -tu1 $< | sed 's/[0-9][0-9]*/&,/g'; echo '0};'; } >$@

$(BUILD)/obj/page.o: $(BUILD)/page.c | $(filter deps,$(MAKECMDGOALS))
	$(call compile,)
