const CHECKING =
  /check(?!out|point)|verif|(?<!p)review|validat|critic(?!al)|judge|audit|adversar|\bqa\b/i;
const MAKING = /mak(er|ing)|implement|execut|author(?!i[stz])|produc(?!t)|writer|develop|builder/i;
const OPENS_AS_MAKER =
  /^(maker|implement[eo]r|executor|author(?!i[stz])|producer|writer|developer|builder)/i;
const BETWEEN_DUTIES = /[,;/+&]|[\s_-]and[\s_-]/i;

/** A role is free text, so it is read by the words in it. */
export function isCheckingRole(role = ""): boolean {
  return CHECKING.test(role);
}

/** A checker's role often names what is checked: an "implementation reviewer" makes nothing. */
export function isMakingRole(role = ""): boolean {
  const duties = role.split(BETWEEN_DUTIES).map((duty) => duty.trim());
  return duties.some((duty) => (CHECKING.test(duty) ? OPENS_AS_MAKER : MAKING).test(duty));
}
